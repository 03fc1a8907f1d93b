const BUTTON = { A: 0, B: 1, X: 2, SELECT: 8, START: 9, UP: 12, DOWN: 13, LEFT: 14, RIGHT: 15 };

/** No browser can be handed a real gamepad by a script, so this one stands in at the Gamepad API. */
export async function plugIn(player, index = 0, traits = {}) {
  const { page } = player;
  await page.evaluate(
    ([slot, { down = [], ...own }]) => {
      const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: down.includes(i) }));
      const gamepad = { index: slot, mapping: "standard", buttons, axes: [0, 0, 0, 0], timestamp: 0, ...own };
      (window.pads ??= [null, null])[slot] = gamepad;
      navigator.getGamepads = () => window.pads;
      dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad }));
    },
    [index, traits],
  );
  const run = (code) => page.evaluate(`{ const pad = pads[${index}]; ${code}; runFrames([0]) }`);
  return {
    async press(...names) {
      for (const name of names)
        for (const down of [true, false]) await run(`pad.buttons[${BUTTON[name]}].pressed = ${down}`);
    },
    lean: (x) => run(`pad.axes[0] = ${x}`),
    unplug: () =>
      run(`pads[${index}] = null; dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad: pad }))`),
  };
}
