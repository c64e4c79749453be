import { cell, cellsOf, fire, fleetOf } from "./playing.js";
import { button, choose, command, expect, heading, look, saveRecord, savedGame, share, test, typeSeed } from "./support.js";

test("a game against the admiral, with its review, record and challenge", async ({ page }) => {
  await page.goto("./#/battleship");
  await look(page, "battleship-set-up");
  await typeSeed(page, "7");
  await button(page, "Start").click();
  await expect(heading(page, "Hide your fleet")).toBeVisible();
  await look(page, "placing");
  await button(page, "Ready").click();
  await expect(cell(page, "A1")).toBeVisible();

  const fleet = await fleetOf(page, 1);
  const match = JSON.parse(command("battleship", "--rules", "classic", "--p2", "admiral", "--seed", "7", "--json"));
  expect(fleet).toEqual(match.players[1].fleet);

  // The shots go wrong on purpose, so that the review has something to find.
  const targets = fleet.flatMap(cellsOf);
  const misses = ["A1", "J10", "E5", "A10", "C7", "H3"].filter((name) => !targets.includes(name));
  await fire(page, [...targets.slice(0, 6), ...misses]);
  await button(page, "Heat map").click();
  await expect(page.getByRole("button", { name: /% chance/ }).first()).toBeVisible();
  await look(page, "battle");
  await fire(page, targets.slice(6));
  await expect(heading(page, /^You win, 17 to/)).toBeVisible();
  await look(page, "battle-won");
  expect(command("battleship", "replay", await saveRecord(page))).toContain("Player 1 wins, 17 to");

  await page.getByText("Review your shots").click();
  await expect(page.getByText(/★ [A-J]\d+ was better/)).toBeVisible();
  await look(page, "review");
  await button(page, "Back to the result").click();

  await page.goto((await share(page, "Challenge a friend")).link);
  await expect(page.getByText(`Your friend won in ${17 + misses.length} shots.`)).toBeVisible();
  await button(page, "Accept").click();
  await fire(page, targets.slice(0, 3));
  await look(page, "battle-challenge");
  await fire(page, targets.slice(3));
  await expect(heading(page, "You beat your friend: 17 shots")).toBeVisible();
});

test("two people fire salvoes under their own rules, behind a cover", async ({ page }) => {
  await page.goto("./#/battleship");
  await choose(page, "a friend");
  await page.getByText("Change the board").click();
  await page.getByLabel("Columns").selectOption("6");
  await page.getByLabel("Rows").selectOption("5");
  await page.getByLabel("lengths").fill("9, 2");
  await expect(page.locator(".refusal")).toContainText("9 cells");
  await expect(button(page, "Start")).toBeDisabled();
  await page.getByLabel("lengths").fill("2,3");
  await choose(page, "A salvo");
  await choose(page, "On each hit");
  await expect(page.getByText("The board is 6 by 5, with 2 ships")).toBeVisible();
  await look(page, "house-rules");
  await button(page, "Start").click();

  const takeDevice = async (player) => {
    await expect(heading(page, `Pass the device to Player ${player}`)).toBeVisible();
    await expect(page.locator(".ship:not(.sunk)")).toHaveCount(0);
    await button(page, `I am Player ${player}`).click();
  };
  const salvo = async (names) => {
    for (const name of names) await cell(page, name).click();
    await button(page, "Fire the salvo").click();
  };
  for (const player of [1, 2]) {
    await takeDevice(player);
    await button(page, "Ready").click();
  }
  await takeDevice(1);
  const [first, second] = [await fleetOf(page, 0), await fleetOf(page, 1)].map((fleet) => fleet.flatMap(cellsOf));
  const all = await page.locator("[data-cell]").evaluateAll((cells) => cells.map((it) => it.dataset.cell));
  const water = (fleet) => all.filter((name) => !fleet.includes(name));
  await salvo(second.slice(0, 2));
  await expect(page.locator(".cover")).toContainText("Player 1 hit the cruiser");
  await look(page, "battle-cover");
  await takeDevice(2);
  await salvo(water(first).slice(0, 2));
  await takeDevice(1);
  await cell(page, second[2]).click();
  await look(page, "salvo");
  await salvo([second[3]]);
  await takeDevice(2);
  await salvo([water(first)[2]]);
  await takeDevice(1);
  await salvo([second[4], water(second)[0]]);
  await expect(heading(page, "Player 1 won, 5 to 0")).toBeVisible();

  await page.getByText("Watch the replay").click();
  await page.getByRole("slider").fill("6");
  await expect(page.getByText("Shot 6 of 9")).toBeVisible();
  await look(page, "battleship-replay");
});

test("ships are dragged, turned and shuffled, and a game needs only keys", async ({ page }) => {
  await page.goto("./#/battleship");
  await page.getByText("Change the board").click();
  await page.getByLabel("lengths").fill("3");
  await button(page, "Start").click();
  const ship = page.locator("button.ship");
  // This waits out the guard against a double tap.
  await ship.hover();
  const sea = await page.locator(".sea").boundingBox();
  const box = await ship.boundingBox();
  await page.mouse.move(box.x + 10, box.y + 10);
  await page.mouse.down();
  await page.mouse.move(sea.x + sea.width / 2, sea.y + sea.height / 2, { steps: 3 });
  await page.mouse.move(sea.x + 10, sea.y + 10, { steps: 3 });
  await page.mouse.up();
  const isAcross = box.width > box.height;
  await expect(ship).toHaveAccessibleName(`cruiser from A1 to ${isAcross ? "C1" : "A3"}`);
  await ship.click();
  await expect(ship).toHaveAccessibleName(`cruiser from A1 to ${isAcross ? "A3" : "C1"}`);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await page.reload();
  await expect(ship).toHaveAccessibleName(`cruiser from B1 to ${isAcross ? "D1" : "B3"}`);
  const before = (await savedGame(page)).draft;
  await expect(async () => {
    await button(page, "Shuffle").click();
    expect((await savedGame(page)).draft).not.toEqual(before);
  }).toPass();

  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await expect(heading(page, "You against")).toBeFocused();
  for (const key of ["Tab", "ArrowDown", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator(".news")).toContainText("at C2");
  await expect(cell(page, "C2")).toBeFocused();
});

test("advice takes a tap for each reply, and says when they cannot all be true", async ({ page }) => {
  await page.goto("./#/advice");
  await look(page, "advice-set-up");
  await button(page, "Advise me").click();
  await expect(heading(page, /^Fire at [EF][56], with 2\d%/)).toBeVisible();
  await button(page, "Miss").click();
  for (const [name, reply] of [["A1", "Hit"], ["B1", "Miss"]]) {
    await cell(page, name).click();
    await button(page, reply).click();
  }
  await expect(heading(page, "Fire at A2, with 100%")).toBeVisible();
  await look(page, "advice");
  await button(page, "Miss").click();
  await expect(heading(page, "These replies cannot all be true")).toBeVisible();
  await look(page, "advice-impossible");

  await cell(page, "B1").click();
  await button(page, "Hit").click();
  await expect(heading(page, /^Fire at C1/)).toBeVisible();
  await button(page, "Undo B1").click();
  await expect(cell(page, "B1")).toHaveAccessibleName(/miss/);
  await cell(page, "A2").click();
  await button(page, "Erase A2").click();
  await button(page, "Sunk").click();
  await look(page, "advice-naming");
  await button(page, /^destroyer/).click();
  await page.reload();
  await expect(page.locator(".roster .sunk")).toHaveText(["destroyer, 2 cells, sunk"]);
});
