import { readFileSync } from "node:fs";

import { button, command, expect, heading, look, sample, test } from "./support.js";

const open = (page, buffer) => page.locator("[type=file]").setInputFiles({ name: "game.json", mimeType: "", buffer });
const text = (name) => readFileSync(sample(name), "utf8");

test("a record is opened or dropped, and stepped through", async ({ page }) => {
  await page.goto("./#/replays");
  await look(page, "replays");
  const records = test.info().outputPath("games.jsonl");
  command("battleship", "tournament", "adjacent", "density", "--games", "4", "--seed", "1", "--records", records);
  await open(page, readFileSync(records));
  await button(page, "Game plus one").click();
  await button(page, "Shot plus one").click();
  await expect(page.getByText("Game 2 of 4")).toBeVisible();
  await expect(page.getByText(/^Shot 1 of \d+: density/)).toBeVisible();
  await page.getByRole("slider", { name: "Shot" }).fill("60");
  await look(page, "replays-series");

  await page.goto("./");
  await expect(heading(page, "Mined-Out")).toBeVisible();
  await page.evaluate((record) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([record], "game.json"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, text("sheriff-2019-format-1.json"));
  await expect(page.getByText(/^Bag 1 of/)).toBeVisible();
});

test("files as people save them open, and damaged ones say where @once", async ({ page }) => {
  await page.goto("./#/replays");
  const record = text("battleship-classic-format-1.json");
  const marked = "\ufeff" + record.replaceAll("\n", "\r\n");
  for (const encoding of ["utf8", "utf16le"]) {
    await open(page, Buffer.from(marked, encoding));
    await expect(page.getByText("Both fleets are placed.")).toBeVisible();
    await open(page, Buffer.from(record.replace('"miss"', '"hit"')));
    await expect(page.locator(".refusal")).toContainText(/game\.json:\d+:\d+: shot \d+ breaks the rules/);
  }
  await look(page, "replays-refused");
  await open(page, Buffer.alloc(17 << 20, " "));
  await expect(page.locator(".refusal")).toHaveText("game.json is larger than 16 MiB");

  const name = "<img src=x onerror=alert(1)>";
  const hostile = JSON.parse(record);
  hostile.players[0].name = name;
  await open(page, Buffer.from(JSON.stringify(hostile)));
  await expect(heading(page, `${name}’s fleet`)).toBeVisible();
});

test("a damaged link gets a plain message @once", async ({ page }) => {
  const [code] = JSON.parse(text("web-format-1.json")).links;
  await page.goto(`./#/link/${code.slice(0, -9)}`);
  await expect(page.getByText("This link is damaged or incomplete")).toBeVisible();
  await look(page, "link-damaged");
  await page.goto("./#/nowhere");
  await expect(page.getByText("There is no page at this address")).toBeVisible();
});
