// Measures how soon a tap is answered, on a phone's screen with the CPU slowed four times.
// Run `make serve`, and then `node tests/web/speed.js http://127.0.0.1:8080/`.
import { chromium } from "@playwright/test";

import config from "./playwright.config.js";
import { START, wayTo } from "./playing.js";
import { button, choose, savedGame } from "./support.js";

const browser = await chromium.launch(config.use.launchOptions);
const page = await browser.newPage({ ...config.projects[0].use, baseURL: process.argv[2] });
await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });

// A tap lasts from the touch to the next picture. A long task would delay one that came meanwhile.
await page.addInitScript(() => {
  window.times = { taps: [], tasks: [] };
  const watch = (options, list, isWanted = () => true) =>
    new PerformanceObserver((it) => window.times[list].push(...it.getEntries().filter(isWanted).map(({ duration }) => duration))).observe(options);
  watch({ type: "event", durationThreshold: 16 }, "taps", ({ name }) => name === "click");
  watch({ type: "longtask" }, "tasks");
});

let count = 0;
async function tap(target) {
  // Playwright's own checks run in the page, so they must be over before the touch.
  await target.scrollIntoViewIfNeeded();
  await page.waitForTimeout(400);
  const { x, y, width, height } = await target.boundingBox();
  await page.waitForTimeout(100);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.waitForTimeout(250);
  count++;
}

async function measure(name, route, prepare, play) {
  await page.goto(`./#/${route}`);
  await prepare();
  await page.waitForTimeout(1000);
  await page.evaluate(() => (window.times = { taps: [], tasks: [] }));
  count = 0;
  await play();
  const { taps, tasks } = await page.evaluate(() => window.times);
  // The browser does not report a tap of under 16 ms.
  const all = [...taps, ...Array(Math.max(0, count - taps.length)).fill(16)].sort((a, b) => a - b);
  const longest = tasks.length ? Math.max(...tasks) : "under 50";
  console.log(`${name}: ${count} taps, median ${all[all.length >> 1]} ms, worst ${all.at(-1)} ms, longest task ${longest} ms`);
}

async function seatSixWizards() {
  await choose(page, "2019");
  for (let seats = 3; seats < 7; seats++) await button(page, "Add a seat").click();
  for (const seat of [1, 3, 4, 5, 6, 7]) await page.getByLabel(`Seat ${seat}`, { exact: true }).selectOption("wizard bot");
}

await measure("Sheriff with six wizards", "sheriff", seatSixWizards, async () => {
  await tap(button(page, "Deal"));
  for (let step = 0; step < 14; step++) {
    await page.locator(".actions").waitFor();
    if (await page.locator(".hand").isVisible()) {
      await tap(page.locator(".hand button").first());
      await tap(page.locator(".actions > .button").first());
    }
    await tap(page.locator(".actions > :is(.main, .verdict)").first());
  }
});

await measure("Battleship with the heat map", "battleship", () => button(page, "Start").click(), async () => {
  await tap(page.locator(".actions .main"));
  await tap(page.locator(".tools .button"));
  for (let shot = 0; shot < 16; shot++) await tap(page.locator("button.open").nth(5 * shot));
});

await measure("Advice", "advice", () => button(page, "Advise me").click(), async () => {
  for (let shot = 0; shot < 20; shot++) await tap(page.locator(".reply").first());
});

async function chooseBillsLevel() {
  await choose(page, "Relaxed");
  await page.getByRole("radio", { name: /^9/ }).check();
}

await measure("Mined-Out, level 9", "minedout", chooseBillsLevel, async () => {
  await tap(page.locator(".actions .main"));
  await page.locator(".pad").waitFor();
  const { field } = (await savedGame(page)).session;
  for (const [number, name] of wayTo({ ...field.setup }, START, field.bill).entries()) {
    if (number % 5 === 0) await tap(page.locator(".controls .button"));
    await page.waitForTimeout(500);
    await tap(page.locator(`.pad .${name.toLowerCase()}`));
  }
});

await browser.close();
