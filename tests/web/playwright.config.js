// `.ci/web` builds what these tests need, and runs them.
import { execSync } from "node:child_process";

import { defineConfig } from "@playwright/test";

const port = 8731;
const chromium = process.env.CHROMIUM ?? execSync("command -v chromium || command -v chromium-browser").toString().trim();

export default defineConfig({
  timeout: 240_000,
  expect: { timeout: 20_000 },
  workers: 1,
  reporter: "list",
  outputDir: "../../target/web-tests",
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    actionTimeout: 20_000,
    reducedMotion: "reduce",
    launchOptions: { executablePath: chromium },
  },
  projects: [
    { name: "phone", use: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true } },
    { name: "desktop", use: { viewport: { width: 1280, height: 800 } }, grepInvert: /@once/ },
  ],
  webServer: { command: `make -s -C ../.. serve PORT=${port}`, port, timeout: 1_200_000, reuseExistingServer: !process.env.CI },
});
