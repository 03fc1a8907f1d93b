import { expect, test } from "vitest";
import { url, visit } from "./visit";

const notices = (player) => player.page.locator("#notices").textContent();

test("the high score survives a reload in the middle of the run that set it", async () => {
  const player = await visit("", { save: { taught: 3, best: { stack: 1 } } });
  await player.tap();
  await player.land(2, 100);
  await player.open(url);
  expect((await player.snapshot()).best).toBe(2);
});

test("settings are kept between visits", async () => {
  const player = await visit();
  const { page } = player;
  await player.press("Settings");
  for (const name of ["Reduced", "Centre", "Low"]) await page.getByRole("radio", { name }).check();
  await page.getByRole("checkbox", { name: "Vibration" }).uncheck();
  await page.getByRole("slider", { name: "Music" }).fill("10");
  await player.open(url);
  await player.press("Settings");
  await page.locator(".settings").waitFor();
  const inputs = page.locator(".settings :is([type=range], :checked)");
  const form = Object.fromEntries(await inputs.evaluateAll((all) => all.map(({ name, value }) => [name, value])));
  expect(form).toEqual({
    contrast: "system",
    effects: "80",
    music: "10",
    sensitivity: "50",
    motion: "reduced",
    fit: "centre",
    quality: "low",
  });
});

test("with storage blocked the game plays, and says that scores will not be kept", async () => {
  const block = `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("No", "SecurityError"); } })`;
  const player = await visit("", { save: null, before: (page) => page.addInitScript(block) });
  expect(await notices(player)).toContain("scores will not be kept");
  await player.tap();
  expect((await player.land(1, 100)).best).toBe(1);
});

test("a damaged save is set aside, not overwritten", async () => {
  const damaged = '{"version":1,"best":{"stack":4';
  const player = await visit("", { save: damaged });
  expect(await notices(player)).toContain("set aside");
  await player.tap();
  await player.land(1, 100);
  expect(await player.page.evaluate(() => Object.values(localStorage))).toContain(damaged);
});
