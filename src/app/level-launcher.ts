import { findLevel, LEVELS, WORLDS, type BuiltInLevel } from "../games/levels";
import type { MadeLevel } from "../games/level-file";
import { starsIn } from "../progress/characters";
import { showMap } from "../ui/dialogs/map";
import type { OpenBoard } from "../ui/online/boards";
import type { App } from "./app";
import { drawModel, landscapeOf, spritesOf } from "./pictures";
import type { ReplayLauncher } from "./replay-launcher";

/** The map, and the way from one level to the next. */
export function createLevelActions(
  app: App,
  launcher: ReplayLauncher,
  edit: (made: MadeLevel) => unknown,
  openBoard: OpenBoard | null,
): Record<"openMap" | "playNext", () => void> {
  const { flow, store, picker, loop } = app;
  const play = ({ id, mode, level }: BuiltInLevel): unknown => launcher.playLevel(mode, { id, level });

  function openMap(at: string | null = flow.attempt.levelId): void {
    const { rules } = flow;
    if (flow.ignoresInput(loop.now)) return;
    flow.leave(loop.now, { rules });
    showMap({
      mode: rules.name,
      worlds: WORLDS[rules.name],
      drawLandscape: ({ levels }) => {
        const { zone, boss } = levels.at(-1)!.level;
        return landscapeOf(app, zone!, picker.characterOf(boss!).body);
      },
      marker: spritesOf(app, [drawModel(picker.lookOf(picker.costume).model)])[0]!,
      save: store.save,
      at,
      describeFeat: ({ level }) => picker.loaded.definition.describeFeat(level),
      play,
      openBoard,
      remix: ({ mode, level }) => edit({ mode, level, run: null }),
    });
  }

  /** After the last level that is open, the map says what the next world needs. */
  function playNext(): void {
    const present = findLevel(flow.attempt.levelId!)!;
    const next = LEVELS[LEVELS.indexOf(present) + 1];
    const world = next && WORLDS[present.mode].find(({ levels }) => levels.includes(next));
    if (world && starsIn(store.save, present.mode) >= world.starsToOpen) play(next);
    else openMap();
  }

  return { openMap: () => openMap(), playNext };
}
