/** Waits until the shelf shows a level's card, and opens it. */
export async function openCard(player, title) {
  await player.wait(600);
  await player.page.locator("dialog[open] .cards button", { hasText: title }).click();
  await player.page.locator("dialog[open].shelved").waitFor();
  await player.wait(600);
}

export async function openShelf(player, tab) {
  await player.wait(600);
  await player.press("Levels");
  await player.page.locator(".map").waitFor();
  await player.wait(600);
  await player.press("Shelf");
  await player.page.locator(".shelf").waitFor();
  await player.wait(600);
  if (tab) await player.press(tab);
}

/** Presses a button that starts a level of so many blocks, and plays that to its results. */
export async function finishLevel(player, button, blocks) {
  await player.press(button);
  await player.when("icejump.snapshot().screen === 'playing' && !document.querySelector('dialog[open]')");
  await player.land(blocks);
  return player.lose();
}

export const dialogText = ({ page }) => page.locator("dialog[open]").textContent();
