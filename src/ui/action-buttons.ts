import type { ScreenFlow } from "../activity/screen-flow";
import type { GameDefinition } from "../games/definition";
import type { Controls } from "../input/controls";
import type { InputDevices } from "../input/devices";
import { timeOf } from "../input/time";
import { byId, element } from "./dom";
import { iconOf, setShown } from "./page-buttons";

interface Sources {
  flow: ScreenFlow;
  devices: InputDevices;
  controls: Controls;
  definition(): GameDefinition;
}

/** What a run shows of its controls: each player's buttons, and in a steered game the sides to hold. */
export function connectActionButtons({ flow, devices, controls, definition }: Sources): void {
  const [hands, strips] = [byId("hands"), byId("strips")];
  let builtFor = "";
  let refreshers: (() => void)[] = [];

  function createButtons(player: number): HTMLElement[] {
    return definition().buttons.map(({ does, label, icon, isShown }) => {
      const act = (event: Event): void => controls[does](timeOf(event), player);
      const button = element("button", { className: "glass", ariaLabel: label(player) }, iconOf(icon));
      button.dataset.does = does;
      // It acts as the finger comes down, while another is steering. A click with no pointer is a key's.
      button.addEventListener("pointerdown", act);
      button.addEventListener("click", (event) => event.detail === 0 && act(event));
      refreshers.push(() => setShown(button, isShown(flow.run.players[player]!)));
      return button;
    });
  }

  function refresh(): void {
    const { screen, run, rules, countdown, autoplay, isShowing, isSpectating } = flow;
    const isPlayed = !autoplay && !isShowing && !isSpectating;
    const key = `${rules.name} ${run.players.length}`;
    if (key !== builtFor) {
      builtFor = key;
      refreshers = [];
      // There is a column for each of two players, even if it stays empty.
      hands.replaceChildren(
        ...[0, 1].map((i) => element("div", { hidden: !run.players[i] }, ...(run.players[i] ? createButtons(i) : []))),
      );
    }
    setShown(hands, isPlayed && screen === "playing" && refreshers.length > 0);
    setShown(strips, isPlayed && rules.isSteered && (screen === "playing" || countdown.beats > 0));
    [...strips.children].forEach((strip, player) => {
      const device = devices.deviceOf(player, run.players.length);
      setShown(strip as HTMLElement, player < run.players.length && (device === "touch" || device === "mouse"));
    });
    for (const each of refreshers) each();
  }

  strips.append(...[0, 1].map(() => element("div", {}, element("i", {}), element("i", {}))));
  for (const event of ["screen", "countdown", "playback"] as const) flow.events.on(event, refresh);
  flow.events.on("runEvent", () => refreshers.forEach((each) => each()));
  devices.events.on("change", refresh);
  refresh();
}
