// Plays the games as a person would, by what is on the screen.
import { button, expect, savedGame } from "./support.js";

/** Makes one move of Sheriff, or goes on to the next. Gives what it was, or "over". */
export async function sheriffMove(page, before = async () => {}) {
  const stages = { cover: ".cover", packing: ".hand", judging: ".offer", bags: ".bags", over: ".ranking" };
  const shown = page.locator(Object.values(stages).join());
  const stage = await shown.evaluate((it, all) => Object.keys(all).find((key) => it.matches(all[key])), stages);
  await before(stage);
  if (stage === "cover") await button(page, /^I am /).click();
  if (stage === "judging") await button(page, (await page.locator(".offer").innerText()).includes("bribe") ? /^Open it/ : /^Let it pass/).click();
  if (stage === "bags") await button(page, "Go on").click();
  if (stage === "packing") {
    await page.locator(".hand button").first().click();
    await page.locator(".hand button").last().click();
    await button(page, "Hand it over").click();
  }
  return stage;
}

export async function finishSheriff(page, before) {
  while ((await sheriffMove(page, before)) !== "over");
}

export const cell = (page, name) => page.locator(`[data-cell=${name}]`);

/** The cells of a ship such as `C-B2-H` under the classic rules. */
export function cellsOf(ship) {
  const [kind, start, direction] = ship.split("-");
  const length = { C: 5, B: 4, R: 3, S: 3, D: 2 }[kind];
  const [column, row] = [start.charCodeAt(0), Number(start.slice(1))];
  const part = (n) => (direction === "H" ? String.fromCharCode(column + n) + row : start[0] + (row + n));
  return Array.from({ length }, (_, n) => part(n));
}

export async function fleetOf(page, player) {
  return (await savedGame(page)).session.record.players[player].fleet;
}

/** Fires single shots, and waits for the reply to each. */
export async function fire(page, names) {
  for (const name of names) {
    await cell(page, name).click();
    await expect(page.locator(".cells .aimed")).toHaveCount(0);
  }
}

const STEPS = { Up: [0, -1], Left: [-1, 0], Down: [0, 1], Right: [1, 0] };

/** The shortest way to a cell of Mined-Out that has no mine on it. It peeks at the saved field. */
export function wayTo(field, from, goal) {
  const barred = new Set([from, ...field.mines, field.exit].map(String));
  for (const queue = [[from, []]]; ; ) {
    const [[x, y], way] = queue.shift();
    for (const [name, [across, down]] of Object.entries(STEPS)) {
      const next = [x + across, y + down];
      if (String(next) === String(goal)) return [...way, name];
      if (next[0] >= 0 && next[0] < 38 && next[1] >= 0 && next[1] < 18 && !barred.has(String(next))) {
        barred.add(String(next));
        queue.push([next, [...way, name]]);
      }
    }
  }
}

export const START = [19, 17];

/** Needs `page.clock`, since it waits out the guard against a held key. */
export async function walk(page, way, step = (name) => page.keyboard.press(`Arrow${name}`)) {
  for (const name of way) {
    await step(name);
    if (await page.getByText("Careful!").isVisible()) {
      await page.clock.fastForward(1300);
      await step(name);
    }
  }
}
