import type { KeyAction } from "../input/keys";
import type { GameRewards } from "../progress/rewards";
import type { GameDefinition, GuideEntry } from "./definition";
import type { GameEditor } from "./editor";
import type { Training } from "./training";
import type { GameBosses } from "./bosses";

/** One row of the table of controls in How to play. */
export interface ControlHelp {
  action: string;
  screen: string;
  /** Words, or the actions whose present keys are shown. */
  keys: string | readonly KeyAction[];
  /** Words, or the letter on a button. */
  gamepad: string | { button: string };
}

/** A game's part of How to play. */
export interface Guide {
  intro: string;
  controls: readonly ControlHelp[];
  /** Everything that a player can meet. */
  entries: readonly GuideEntry[];
}

/**
 * The half of a game that the page uses: the default export of its `index.ts`. That file is part of the first
 * download, so it holds only what the splash needs, and loads the rest on demand.
 */
export interface Presentation extends GameRewards {
  name: string;
  /** For the splash's button: an SVG path of lines, in a square of 24. */
  icon: string;
  /** Whether it has built-in levels, in a folder `levels`. */
  hasLevels: boolean;
  /** The names of the daily challenge's twists, from Monday. Missing if its dailies are ordinary runs. */
  twists?: readonly string[];
  /** The counts of a player's tally that the records show, each with its word for that many. */
  totals: Record<string, (count: number) => string>;
  /** All that is needed to play it in a theme. */
  load(themeId: string): Promise<GameDefinition>;
  loadGuide(themeId: string): Promise<Guide>;
  loadTraining?(): Promise<Training>;
  /** Missing if its levels have no boss fights. */
  loadBosses?(): Promise<GameBosses>;
  /** Missing if it has no level format. */
  loadEditor?(): Promise<GameEditor>;
}
