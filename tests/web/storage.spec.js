import { readFileSync } from "node:fs";

import { cell, fire, finishSheriff, sheriffMove } from "./playing.js";
import { button, expect, heading, look, sample, savedGame, test } from "./support.js";

async function beginBattle(page) {
  await page.goto("./#/battleship");
  await button(page, "Start").click();
  await button(page, "Ready").click();
}

const ownShots = async (page) => (await savedGame(page)).session.record.shots.filter(({ by }) => by === 1).map(({ at }) => at);

test("a game survives the back button, a reload and a closed tab, until it is deleted", async ({ page, context }) => {
  await page.goto("./#/sheriff");
  await button(page, "Deal").click();
  await sheriffMove(page);
  const bags = await page.locator(".bags").innerText();
  await page.goBack();
  await expect(heading(page, "Set the table")).toBeVisible();
  await page.goForward();
  await page.reload();
  await expect(page.locator(".bags")).toHaveText(bags, { useInnerText: true });
  await page.close();

  const tab = await context.newPage();
  await tab.goto("./");
  await tab.getByRole("link", { name: "Round 1 of 6" }).click();
  await expect(tab.locator(".bags")).toHaveText(bags, { useInnerText: true });
  await tab.goBack();
  await button(tab, "Delete this game").click();
  await look(tab, "home-unfinished");
  await button(tab, "Delete").click();
  await tab.goForward();
  await expect(heading(tab, "This game is not saved here")).toBeVisible();
});

test("two tabs in one game each keep their own moves @once", async ({ page, context }) => {
  await beginBattle(page);
  await fire(page, ["A1"]);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(cell(other, "A1")).toBeVisible();
  await fire(page, ["B2"]);
  await fire(other, ["C3"]);
  await expect(other.getByRole("alert")).toContainText("a copy of its own");
  await fire(page, ["D4"]);
  expect([await ownShots(page), await ownShots(other)]).toEqual([["A1", "B2", "D4"], ["A1", "C3"]]);
});

const refusals = {
  refused: () => Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } }),
  full: () => { Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }; },
};
for (const [name, refuse] of Object.entries(refusals)) {
  test(`play goes on and says so if storage is ${name} @once`, async ({ page }) => {
    await page.addInitScript(refuse);
    await page.goto("./#/sheriff");
    await button(page, "Learn by playing").click();
    await expect(page.getByRole("alert")).toContainText("will not store your games");
    await look(page, "not-saved");
    await finishSheriff(page);
  });
}

test("a save that is damaged or newer is explained, and left alone @once", async ({ page }) => {
  const saves = { "sheriff/1": '{"format":1,"data":{"sav', "minedout/2": '{"format":2,"data":[]}' };
  await page.goto("./");
  await page.evaluate((saves) => Object.entries(saves).forEach(([key, it]) => localStorage.setItem(`parlour/${key}`, it)), saves);
  await page.goto("./#/sheriff/1");
  await expect(page.getByText("This saved game is damaged")).toBeVisible();
  await page.goto("./#/minedout/2");
  await expect(page.getByText("is from a newer Parlour")).toBeVisible();
  await beginBattle(page);
  expect(await page.evaluate((keys) => keys.map((key) => localStorage.getItem(`parlour/${key}`)), Object.keys(saves))).toEqual(Object.values(saves));
});

test("everything that format 1 stored or linked to still opens @once", async ({ page }) => {
  const { storage, links } = JSON.parse(readFileSync(sample("web-format-1.json"), "utf8"));
  await page.goto("./");
  await page.evaluate((storage) => Object.entries(storage).forEach(([key, it]) => localStorage.setItem(key, it)), storage);
  const games = Object.keys(storage).map((key) => key.slice("parlour/".length)).filter((key) => key.includes("/"));
  for (const route of [...games, ...links.map((code) => `link/${code}`)]) {
    await page.goto("./#/replays");
    await expect(heading(page, "Step through a game")).toBeVisible();
    await page.goto(`./#/${route}`);
    await expect(page.locator(".strip, .board, .figures, .cover, .invitation").first()).toBeVisible();
  }
  await page.goto("./#/minedout");
  await expect(button(page, "Play level 2")).toBeVisible();
});

test("a move is not lost if the page goes while the bots think @once", async ({ page }) => {
  await page.goto("./#/sheriff");
  await button(page, "Deal").click();
  await page.locator(".hand").waitFor();
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await sheriffMove(page);
  await expect(page.getByText("The others are thinking")).toBeVisible();
  await page.reload();
  await expect(page.locator(".bags")).toContainText("You declared");
});
