import { words } from "../words/notices";
import type { Menus } from "./menus/context";
import type { Services } from "./services";

/** Each feature is a download of its own. `failure` names what is said if that fails. */
const FEATURES = {
  more: { failure: "menu", load: () => import("./more") },
  help: { failure: "menu", load: () => import("./help") },
  settings: { failure: "menu", load: () => import("./settings") },
  name: { failure: "menu", load: () => import("./name") },
  results: { failure: "results", load: () => import("./results") },
  zones: { failure: "menu", load: () => import("./zones") },
  replay: { failure: "menu", load: () => import("./replay") },
  records: { failure: "menu", load: () => import("./records") },
  daily: { failure: "menu", load: () => import("./daily") },
  sharing: { failure: "menu", load: () => import("./sharing") },
  clips: { failure: "menu", load: () => import("./clips") },
  shelf: { failure: "levels", load: () => import("./shelf") },
  wardrobe: { failure: "menu", load: () => import("./wardrobe") },
  map: { failure: "levels", load: () => import("./map") },
  editor: { failure: "editor", load: () => import("./editor") },
  boards: { failure: "online", load: () => import("./boards") },
  rooms: { failure: "online", load: () => import("./rooms") },
} as const;

type Name = keyof typeof FEATURES;
type Feature<Which extends Name> = Awaited<ReturnType<(typeof FEATURES)[Which]["load"]>>;
export type Use<Which extends Name> = (feature: Feature<Which>, menus: Menus) => unknown;

/** Loads features when they are first wanted, together with the menus that they all need. */
export class Features {
  private menus: Menus | undefined;

  constructor(private readonly services: Services) {}

  /**
   * For what the player has just asked for. It is dropped if they go elsewhere before it has loaded. `failure` is what
   * they are told if it cannot be loaded.
   */
  async open<Which extends Name>(name: Which, use: Use<Which>, failure: string = failureOf(name)): Promise<void> {
    const { flow, picker } = this.services;
    // The other features show the game that has been picked, so they wait for it.
    if (flow.isPickLoading && name !== "more" && name !== "settings" && !(await picker.whenPicked())) return;
    const loaded = await this.services.navigation.load(failure, () => this.load(name));
    if (loaded) await use(...loaded);
  }

  /** For what has to happen wherever the player is by then, such as opening a link. */
  async run<Which extends Name>(name: Which, use: Use<Which>): Promise<void> {
    await use(...(await this.services.navigation.require(failureOf(name), () => this.load(name))));
  }

  private async load<Which extends Name>(name: Which): Promise<Parameters<Use<Which>>> {
    const [feature, { createMenus }] = await Promise.all([FEATURES[name].load(), import("./menus")]);
    return [feature as Feature<Which>, (this.menus ??= createMenus(this.services))];
  }
}

function failureOf(name: Name): string {
  return words.notLoaded[FEATURES[name].failure];
}
