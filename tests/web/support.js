// What the tests share.
import { execFileSync } from "node:child_process";
import { join } from "node:path";

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

export { expect };

/** Any test also fails on an error in the page, or a request to another host. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => {
      if (!/^(http:\/\/127\.0\.0\.1:|data:|blob:)/.test(request.url())) faults.push(request.url());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const heading = (page, name) => page.getByRole("heading", { name });
export const choose = (page, name) => page.getByRole("radio", { name }).check();

/** Checks a screen in both themes. With PICTURES set to a folder, it also leaves a picture of each there. */
export async function look(page, name) {
  await expect(page.locator("#loading")).toHaveCount(0);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    if (process.env.PICTURES) {
      await page.screenshot({ path: join(process.env.PICTURES, `${test.info().project.name}-${name}-${colorScheme}.png`) });
    }
    // Only the colours differ between the themes.
    const axe = new AxeBuilder({ page }).setLegacyMode();
    const { violations } = await (colorScheme === "dark" ? axe.withRules("color-contrast") : axe).analyze();
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    const found = serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
    expect.soft(found, `${name}, ${colorScheme}`).toEqual([]);
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, `the width of ${name}`).toBeLessThanOrEqual(page.viewportSize().width);
}

/** The game of this page, as it is saved. */
export function savedGame(page) {
  return page.evaluate(() => JSON.parse(localStorage.getItem(`parlour/${location.hash.slice(2)}`)).data.game);
}

export async function typeSeed(page, seed) {
  await page.getByText("Play a particular seed").click();
  await page.getByLabel("Seed").fill(seed);
}

/** Presses a button that shares, and gives its message and its link. */
export async function share(page, label) {
  await button(page, label).click();
  const text = await page.locator(".shared input").last().inputValue();
  return { text, link: text.split(" ").at(-1) };
}

export async function saveRecord(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Save the record").click()]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** Runs one of the commands, and gives its output. */
export function command(name, ...args) {
  const folder = process.env.PARLOUR_BIN ?? join(import.meta.dirname, "../../target/debug");
  return execFileSync(join(folder, name), args, { encoding: "utf8", stdio: "pipe" });
}

export const sample = (name) => join(import.meta.dirname, "../compat", name);
