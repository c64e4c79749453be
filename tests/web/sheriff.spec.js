import { readFileSync, writeFileSync } from "node:fs";

import { finishSheriff, sheriffMove } from "./playing.js";
import { button, choose, command, expect, heading, look, saveRecord, savedGame, share, test, typeSeed } from "./support.js";

/** Looks at each stage of a game once. */
function lookOnce(page, prefix) {
  const seen = new Set();
  return async (stage) => {
    if (!seen.has(stage)) await look(page, `${prefix}-${stage}`);
    seen.add(stage);
  };
}

test("a first game teaches, and the wizard gives tips", async ({ page }) => {
  await page.goto("./");
  await expect(heading(page, "Mined-Out")).toBeVisible();
  await look(page, "home");
  await page.getByRole("link", { name: "Sheriff of Nottingham" }).click();
  await look(page, "sheriff-set-up");
  await button(page, "Learn by playing").click();
  await expect(page.locator(".lesson")).toContainText("start with the truth");

  await button(page, "Tip").click();
  await button(page, "Pack that").click();
  await expect(page.locator(".prospect")).toHaveText([/If it passes/, /If it is opened/]);
  await look(page, "sheriff-tip");
  await button(page, "Hand it over").click();
  await finishSheriff(page, lookOnce(page, "lesson"));

  await button(page, "Play again").click();
  await expect(page.locator(".offer")).toBeVisible();
  await expect(page.locator(".lesson")).toHaveCount(0);
  await button(page, "Tip").click();
  await expect(page.locator(".tip")).toContainText("The wizard would");
});

test("a game has the command's deal, and its record and links work", async ({ page }) => {
  await page.goto("./#/sheriff");
  await typeSeed(page, "7");
  await button(page, "Deal").click();
  const firstHand = await page.locator(".hand").innerText();
  await finishSheriff(page);
  const scores = await page.locator(".ranking b").allInnerTexts();

  const path = await saveRecord(page);
  expect(command("sheriff", "replay", path).match(/-?\d+/g)).toEqual(scores);
  const deal = test.info().outputPath("deal.json");
  writeFileSync(deal, command("sheriff", "deal", "bribed", "basic", "greedy", "--seed", "7"));
  const dealt = JSON.parse(command("sheriff", deal, "--json"));
  expect(JSON.parse(readFileSync(path, "utf8")).deck).toEqual(dealt.deck);

  const challenge = await share(page, "Challenge a friend");
  await page.getByText("Watch the replay").click();
  await page.getByRole("slider").press("End");
  await expect(page.locator(".ranking b")).toHaveText(scores);
  await page.getByRole("slider").fill("4");
  await look(page, "sheriff-replay");

  await page.goto("./");
  await page.getByText("Finished games").click();
  await page.locator(".saved a").click();
  await expect(page.locator(".ranking b")).toHaveText(scores);

  await page.goto(challenge.link);
  await look(page, "invitation");
  await button(page, "Accept").click();
  await expect(page.locator(".hand")).toHaveText(firstHand, { useInnerText: true });
  await finishSheriff(page);
  await expect(page.getByText("You and your friend both scored")).toBeVisible();
});

test("people at a full table see no hand or passed bag but their own", async ({ page }) => {
  const name = "<b>Ann</b>&amp;";
  await page.goto("./#/sheriff");
  await choose(page, "2019");
  for (let seats = 3; seats < 7; seats++) await button(page, "Add a seat").click();
  await page.getByLabel("Seat 3", { exact: true }).selectOption("a person");
  await page.getByLabel("Seat 7", { exact: true }).selectOption("wizard bot");
  await page.getByLabel("Name in seat 2").fill(name);
  await look(page, "sheriff-seats");
  await typeSeed(page, "3");
  await button(page, "Deal").click();
  await expect(heading(page, `Pass the device to ${name}`)).toBeVisible();

  await sheriffMove(page);
  await expect(page.locator(".hand")).toBeVisible();
  await page.reload();
  await expect(page.locator(".cover")).toBeVisible();

  const [lookAt, stages] = [lookOnce(page, "table"), []];
  await finishSheriff(page, async (stage) => {
    stages.push(stage);
    await lookAt(stage);
    if (stage === "cover" || stage === "judging") await expect(page.locator(".card:not(.back)")).toHaveCount(0);
    if (stage === "cover" || stage === "bags") {
      await expect(page.locator("tr:has-text('smuggled') td")).toHaveText(Array(7).fill("0"));
    }
    await expect(page.locator(".bag:has(.stamp:not(.true, .lie)) .card:not(.back)")).toHaveCount(0);
  });
  expect(stages.filter((stage, place) => stage === "packing" && stages[place - 1] !== "cover")).toEqual([]);
  await expect(page.locator("tr:has-text('smuggled')")).toContainText(/[1-9]/);
  expect((await savedGame(page)).bags_shown).toBe(7 * 6);
  await page.locator(".races").scrollIntoViewIfNeeded();
  await look(page, "table-stalls");
});
