/** Goes through every screen and dialog of both games, and has `inspect` look at each. It needs `?seed=one`. */
export async function tour(player, inspect) {
  const { page } = player;
  const lookAtDialog = async (name) => {
    await page.locator(`dialog[open]:has(h2:text("${name}"))`).waitFor();
    await inspect(name);
    await player.press("Done");
    await player.wait(500, 250);
  };
  const pick = async (mode, players) => {
    if ((await player.snapshot()).mode !== mode.toLowerCase()) await player.press(mode);
    await player.when(`icejump.snapshot().mode === "${mode.toLowerCase()}"`);
    if ((await player.snapshot()).players.length !== Number(players[0])) await player.press(players);
    await inspect(`${mode} ${players}: splash`);
    await player.press("Play");
    await inspect(`${mode} ${players}: playing`);
    // Steering blindly ends a climb before long.
    for (let turn = 0; (await player.snapshot()).outcome === "playing"; turn++) {
      await page.keyboard.down("ad"[turn % 2]);
      await player.wait(700 + ((turn * 530) % 2900), 200);
      await page.keyboard.up("ad"[turn % 2]);
    }
    await player.lose();
    await inspect(`${mode} ${players}: results`);
    await player.press("Menu");
    await player.wait(500, 250);
  };

  await inspect("splash");
  for (const name of ["More", "Daily", "Records", "Wardrobe", "How to play", "Start at a zone", "Settings"]) {
    await player.press(name);
    await lookAtDialog(name);
  }
  await player.press("Settings");
  for (const name of ["Keys", "Assist"]) {
    await player.press(name);
    await lookAtDialog(name);
  }
  await lookAtDialog("Settings");
  await player.press("Make a level");
  await page.getByText("Fair: all three").waitFor();
  for (const name of ["Level", "Share", "Drafts", "Change", "Higher"]) {
    await inspect(`the editor, before ${name}`);
    await player.press(name);
  }
  await lookAtDialog("Editor");
  await player.press("Levels");
  await page.locator(".map").waitFor();
  await inspect("map");
  await player.press("Shelf");
  await lookAtDialog("Shelf");
  await player.press("Play");
  await player.when("icejump.snapshot().level");
  await inspect("a level");
  await player.land(14, 70);
  await player.lose();
  await inspect("a level's results");
  await player.press("Map");
  await lookAtDialog("levels");
  await player.press("Play");
  await player.land(5);
  await player.press("Pause");
  await inspect("paused");
  await player.press("Resume");
  await player.wait(1300, 200);
  await inspect("playing");
  await player.lose();
  await inspect("results");
  for (const name of ["Share", "The miss"]) {
    await player.press(name);
    await lookAtDialog(name);
  }
  await player.press("Watch replay");
  await player.when("document.body.dataset.screen === 'watching'");
  await inspect("watching");
  await player.press("Back to the results");
  await player.wait(600, 200);
  await player.press("Menu");
  await player.wait(500, 250);
  await pick("Stack", "2 players");
  await pick("Climb", "2 players");
  await pick("Climb", "1 player");
}
