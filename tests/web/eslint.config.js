import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["bins/web/assets/*.js"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
  { files: ["tests/web/*.js"], languageOptions: { globals: { ...globals.browser, ...globals.node } } },
];
