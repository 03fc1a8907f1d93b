import type { Activity, Endless } from "../activity/activity";
import { dayOfSeed, localDay } from "../activity/today";
import type { Extras } from "../features/picker/extras";
import { loadGame, type LoadedGame } from "../features/picker/load-game";
import { GAME_IDS } from "../games/list";
import type { Settings } from "../progress/save";
import type { Store } from "../progress/store";
import { loadWithRetry } from "../ui/lazy";
import { notify } from "../ui/notices";
import { words } from "../words/notices";
import type { Options } from "./options";
import type { GameBosses } from "../games/bosses";
import { PRESENTATIONS } from "../games/presentations";

/** What has been loaded for the first picture. */
export interface FirstParts {
  loaded: LoadedGame;
  extras: Extras | null;
  bosses: GameBosses | undefined;
  /** What the splash offers, and what the first splash offers in its place. */
  home: Endless;
  first: Activity;
}

/** Loads what the page's address and the settings ask for. */
export async function loadFirstParts(options: Options, settings: Settings, store: Store): Promise<FirstParts> {
  const { level: id, players, seed, from } = options;
  const { notLoaded } = words;
  const mode = GAME_IDS.find((game) => id?.startsWith(`${game}-`)) ?? options.mode ?? GAME_IDS[0];
  // A daily's seed comes from a shared result. It is for this one challenge, and not for every later run.
  const day = seed !== undefined && from === undefined ? dayOfSeed(seed) : null;
  const needsExtras = id !== undefined || settings.character !== "penguin" || settings.outfit !== "";
  const [loaded, extras, levels, catalog, bosses, daily] = await Promise.all([
    loadGame(mode, settings.theme),
    needsExtras ? loadWithRetry(notLoaded.characters, () => import("../features/picker/extras")) : null,
    id ? loadWithRetry(notLoaded.levels, () => import("../games/levels")) : null,
    id ? loadWithRetry(notLoaded.levels, () => import("../games/catalog")) : null,
    id ? loadWithRetry(notLoaded.levels, async () => PRESENTATIONS[mode].loadBosses?.()) : undefined,
    day === localDay() ? loadWithRetry(notLoaded.menu, () => import("../features/daily/activity")) : null,
  ]);

  const { rules } = loaded.definition;
  const home: Endless = { kind: "endless", rules, players, seed: day ? undefined : seed, from };
  const level = id && levels?.findLevel(id)?.level;
  if (id && !level) notify(words.ignored.missingLevel(id));
  const first: Activity = level
    ? { kind: "level", rules: catalog!.CATALOG[mode].rules, level, id }
    : (daily?.dailyOf(store, home) ?? { ...home, seed });
  return { loaded, extras: extras?.EXTRAS ?? null, bosses, home, first };
}
