import { newPlayer, TOUCH } from "./visit";

/** Opens a page that a real server sends. */
export async function visitServer(url, { device = TOUCH, save = { taught: 3 }, before } = {}) {
  const player = await newPlayer(device);
  await player.giveSave(save);
  await before?.(player.page);
  await player.open(url);
  return player;
}

/** Follows a room's link, and waits for the lobby. */
export async function joinByLink(url, code, name, options) {
  const player = await visitServer(`${url}?room=${code}&name=${encodeURIComponent(name)}&quality=low`, options);
  await player.press("Join");
  await player.page.locator(".lobby").waitFor();
  return player;
}

/** Lets the page's time pass at about the real rate until something holds, which may depend on the server. */
export async function playUntil(player, condition) {
  for (let tries = 0; !(await player.page.evaluate(`runFrames([50], true), !!(${condition})`)); tries++) {
    if (tries === 2400) throw new Error(`Still waiting for ${condition}`);
    await player.page.waitForTimeout(40);
  }
  return player.wait(0);
}

export const IN_ROUND = "document.querySelector('#round') && !document.querySelector('dialog[open]')";
export const RESULTS = "document.querySelector('.lobby.on-results table')";
export const STANDINGS =
  "[...document.querySelectorAll('.results tbody tr')].map((row) => [...row.cells].map((cell) => cell.textContent))";

/** Waits for a round of Stack, lands so many blocks, `late` milliseconds after the centre, and is knocked off. */
export async function playRound(player, blocks, late = 70) {
  await playUntil(player, IN_ROUND);
  await player.until(({ screen }) => screen === "playing", 400);
  await player.land(blocks, late);
  const { players } = await player.until(({ outcome }) => outcome === "lost", 200);
  await player.wait(800, 200);
  return players[0].score;
}

export async function choose(player, choices) {
  await player.press("Game");
  for (const [label, value] of Object.entries(choices))
    await player.page.getByLabel(label, { exact: true }).selectOption(value);
}
