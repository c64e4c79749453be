import { START, walk, wayTo } from "./playing.js";
import { button, choose, expect, heading, look, savedGame, share, test } from "./support.js";

// A Monday, whose field is level 3.
const MONDAY = new Date("2026-12-21T12:00:00Z");

test.beforeEach(async ({ page }) => {
  await page.clock.install({ time: MONDAY });
  // The same fields in every run. A reload must not repeat the numbers, which also name the saves.
  await page.addInitScript(() => {
    Math.random = () => (sessionStorage.draws = Number(sessionStorage.draws ?? 0) + 1) / 1000;
  });
  await page.goto("./#/minedout");
});

async function fieldOf(page) {
  await expect(page.locator(".controls")).toBeVisible();
  const { setup, ...rest } = (await savedGame(page)).session.field;
  return { ...setup, ...rest };
}

test("a run crosses a level, sends it as a challenge, and ends on a mine", async ({ page }) => {
  await look(page, "minedout-menu");
  await button(page, "Play level 1").click();
  const field = await fieldOf(page);
  await look(page, "minedout-start");
  const way = wayTo(field, START, field.exit);
  await walk(page, way.slice(0, 12), (name) => button(page, name).click());
  await button(page, "Hint").click();
  await button(page, "Pay").click();
  await expect(page.getByText(/^The ✓ is safe/)).toBeVisible();
  await look(page, "minedout-hint");

  await page.reload();
  await expect(heading(page, "Paused")).toBeVisible();
  await look(page, "minedout-paused");
  await button(page, "Go on").click();
  await walk(page, way.slice(12));
  await expect(heading(page, "You are across!")).toBeVisible();
  await expect(page.getByText("less hints")).toBeVisible();
  await look(page, "minedout-across");
  const challenge = await share(page, "Challenge a friend");

  await button(page, "Next level").click();
  await expect(heading(page, "2. Worm Meadow")).toBeVisible();
  // A mine that the counts prove would be flagged, and so could not be stepped on.
  const second = await fieldOf(page);
  const taken = new Set([...second.mines, ...second.worms].map(String));
  const isOpenBelow = (x) => [x - 1, x, x + 1].every((column) => !taken.has(`${column},16`));
  const [x] = second.mines.findLast(([x, y]) => y === 15 && x > 0 && x < 37 && isOpenBelow(x));
  const along = Array(Math.abs(x - START[0])).fill(x < START[0] ? "Left" : "Right");
  await walk(page, [...along, "Up", "Up"]);
  await expect(heading(page, "A mine!")).toBeVisible();
  await look(page, "minedout-lost");
  await page.getByText("New run").click();
  await expect(button(page, "Play level 2")).toBeVisible();

  await page.goto(challenge.link);
  await button(page, "Accept").click();
  expect(await fieldOf(page)).toEqual(field);
  await walk(page, way);
  await expect(page.locator(".ended .lead")).toContainText("our friend");
});

test("the daily field has a result to share, and a streak", async ({ page }) => {
  await button(page, /^Play today/).click();
  const field = await fieldOf(page);
  await walk(page, wayTo(field, START, field.exit));
  expect((await share(page, "Share the result")).text).toMatch(/^Mined-Out 2026-12-21: ✅ \d+ points .* Streak 1\. http/);
  await look(page, "minedout-daily");

  await page.clock.setSystemTime(new Date("2026-12-22T00:01:00Z"));
  await page.getByText("New run").click();
  await expect(page.locator(".daily")).toContainText(/level 4.*Streak: 1 day/);
  await button(page, /^Play today/).click();
  await fieldOf(page);
  await walk(page, ["Left"]);
  for (let seconds = 0; seconds < 45; seconds++) await page.clock.fastForward(1000);
  await expect(heading(page, "The bug caught you")).toBeVisible();
  await expect(page.getByText("Streak: 0 days")).toBeVisible();
});

test("a relaxed run may start anywhere, and the view follows swipes", async ({ page, isMobile }) => {
  await choose(page, "Relaxed");
  await page.getByRole("radio", { name: /^9/ }).check();
  await button(page, "Play level 9").click();
  const field = await fieldOf(page);
  const window = await page.locator(".window").boundingBox();
  const swipe = async (name) => {
    const [x, y] = [window.x + window.width / 2, window.y + window.height / 2];
    const [across, down] = { Up: [5, -60], Left: [-60, 5], Down: [5, 60], Right: [60, 5] }[name];
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + across, y + down);
    await page.mouse.up();
  };
  await walk(page, wayTo(field, START, field.bill), swipe);
  await expect(page.getByText("You have Bill!")).toBeVisible();
  await expect(page.locator(".walker")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".figures")).toContainText("Relaxed");
  await look(page, "minedout-bill");
  if (isMobile) await button(page, "Show the whole field").click();
  await expect(page.locator("svg.field")).toBeInViewport({ ratio: 0.99 });
  await look(page, "minedout-whole");
});
