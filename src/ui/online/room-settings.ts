import { findLevel, WORLDS } from "../../games/levels";
import { MAX_ROUNDS, ROUND_SECONDS, type RoomSettings } from "../../online/protocol";
import { GAME_IDS, type GameId } from "../../games/list";
import { element } from "../dom";
import { counted, GAME_NAMES } from "../words";
import { formatSeconds } from "./parts";

const LENGTHS = [30, 60, ROUND_SECONDS.usual, 180, ROUND_SECONDS.most];

export function describeSettings({ mode, level, rounds }: RoomSettings): string {
  const course = level === null ? "endless" : findLevel(level)!.level.title;
  return `${GAME_NAMES[mode]}, ${course}, ${rounds} ${counted(rounds, "round")}`;
}

function courseOptions(mode: GameId): HTMLElement[] {
  const worlds = WORLDS[mode].map(({ name, levels }) => {
    const options = levels.map(({ id, number, level }) => new Option(`${number}. ${level.title}`, id));
    return element("optgroup", { label: name }, ...options);
  });
  return [new Option("Endless", ""), ...worlds];
}

/** What the host picks. */
export class SettingsForm {
  readonly root: HTMLFieldSetElement;
  private readonly lists = {
    mode: element("select", {}, ...GAME_IDS.map((mode) => new Option(GAME_NAMES[mode], mode))),
    level: element("select", {}),
    rounds: element("select", {}, ...Array.from({ length: MAX_ROUNDS }, (_, i) => new Option(String(i + 1)))),
    seconds: element("select", {}, ...LENGTHS.map((length) => new Option(formatSeconds(length), String(length)))),
  };
  private shown: string = "";
  private latest!: RoomSettings;
  /** The latest choice, until the room has it. The echo of an earlier one must not undo it. */
  private awaited: string | null = null;

  /** `onChange` says whether the room took the settings. */
  constructor(onChange: (settings: RoomSettings) => Promise<boolean>) {
    const { mode, level, rounds, seconds } = this.lists;
    const fields = { ScreenFlow: mode, Course: level, Rounds: rounds, "Time limit": seconds };
    const labels = Object.entries(fields).map(([words, list]) => element("label", {}, words, list));
    for (const [words, list] of Object.entries(fields)) list.ariaLabel = words;
    this.root = element("fieldset", { className: "choices", ariaLabel: "What to play" }, ...labels);
    this.root.addEventListener("change", async ({ target }) => {
      if (target === mode) level.replaceChildren(...courseOptions(mode.value as GameId));
      const chosen = {
        mode: mode.value as GameId,
        level: level.value || null,
        rounds: Number(rounds.value),
        seconds: Number(seconds.value) || ROUND_SECONDS.usual,
      };
      this.shown = this.awaited = JSON.stringify(chosen);
      if (await onChange(chosen)) return;
      this.awaited = null;
      this.show(this.latest);
    });
  }

  /** A list that the host has open is left alone unless the settings have changed. */
  show(settings: RoomSettings): void {
    const text = JSON.stringify((this.latest = settings));
    if (text === this.awaited) this.awaited = null;
    if (this.awaited !== null || text === this.shown) return;
    this.shown = text;
    const { lists } = this;
    lists.level.replaceChildren(...courseOptions(settings.mode));
    for (const [name, list] of Object.entries(lists)) list.value = String(settings[name as keyof RoomSettings] ?? "");
  }
}
