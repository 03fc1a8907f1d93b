import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hasGoldGhosts, loadGoldGhost } from "../../games/gold";
import { findLevel, LEVELS, WORLDS, type BuiltInLevel, type LevelWorld } from "../../games/levels";
import type { GameId } from "../../games/list";
import { PRESENTATIONS } from "../../games/presentations";
import { starsIn } from "../../progress/characters";
import { hasGold } from "../../progress/gold";
import type { Save } from "../../progress/save";
import { countStars } from "../../simulation/level";
import { Actions, Polyline, variables } from "../../ui/components/controls";
import { Dialog } from "../../ui/components/dialog";
import { Mark, Stars } from "../../ui/components/stars";
import { SERVER_URL } from "../../ui/site";
import { words as buttonWords } from "../../words/buttons";
import { words as common } from "../../words/common";
import { words } from "../../words/map";
import { words as notices } from "../../words/notices";
import { useMenus, type Menus } from "../menus/context";
import { Picture } from "../menus/picture";
import { cssImage } from "../menus/pictures";
import { playLevel } from "../replay";
import { StarTasks } from "./star-tasks";
import "./map.css";

function openLevels(save: Save, mode: GameId): BuiltInLevel[] {
  const stars = starsIn(save, mode);
  return WORLDS[mode].filter(({ starsToOpen }) => stars >= starsToOpen).flatMap(({ levels }) => levels);
}

/** In per cent of a world's picture: a path that winds up from the bottom left to its boss. */
function placeOf(index: number, count: number): [x: number, y: number] {
  if (index === count - 1) return [60, 22];
  const [row, column] = [Math.floor(index / 3), index % 3];
  return [20 + 30 * (row % 2 ? 2 - column : column), 88 - 21.5 * row - 3.5 * column];
}

function landscapeOf({ pictures }: Menus, { levels }: LevelWorld): string | undefined {
  const { zone = "shore", fight, boss = fight?.boss ?? "" } = levels.at(-1)!.level;
  return pictures.landscape(zone, boss);
}

interface WorldProps {
  world: LevelWorld;
  isOpen: boolean;
  chosen: BuiltInLevel;
  onPress(level: BuiltInLevel): unknown;
}

function World({ world, isOpen, chosen, onPress }: WorldProps): JSX.Element {
  const menus = useMenus();
  const { name, starsToOpen, levels } = world;
  const places = levels.map((_, index) => placeOf(index, levels.length));
  return (
    <section class={isOpen ? "" : "closed"}>
      <Picture address={landscapeOf(menus, world)} />
      <Polyline viewBox="0 0 100 100" points={places} />
      <h3>
        <span>{name}</span>
        {!isOpen && <small>{words.opensAt(starsToOpen)}</small>}
      </h3>
      {levels.map((each, index) => {
        const stars = menus.save.value.stars[each.id] ?? 0;
        const isGold = hasGold(menus.save.value, each.id);
        return (
          <button
            class={stars > 0 ? "finished" : ""}
            style={{ left: `${places[index]![0]}%`, top: `${places[index]![1]}%` }}
            aria-label={words.place(each.number, each.level.title, countStars(stars), isGold)}
            aria-pressed={isOpen ? each === chosen : undefined}
            disabled={!isOpen}
            onClick={() => onPress(each)}
          >
            {each.number}
            {isGold && <i class="crown won" />}
            {isOpen && <Stars won={stars} />}
          </button>
        );
      })}
    </section>
  );
}

async function raceGold(menus: Menus, builtIn: BuiltInLevel): Promise<void> {
  const ghost = await menus.navigation.load(notices.notLoaded.ghost, () => loadGoldGhost(builtIn));
  if (ghost) await playLevel(menus, builtIn.mode, builtIn.level, { against: ghost });
}

/** The chosen level: what its stars ask for, and what can be done with it. */
function Card({ chosen }: { chosen: BuiltInLevel }): JSX.Element {
  const { id, mode, number, level } = chosen;
  const menus = useMenus();
  const { features, save } = menus;
  return (
    <footer>
      <h3>
        {number}. {level.title}
      </h3>
      <p>{level.idea}</p>
      <StarTasks mode={mode} level={level} won={save.value.stars[id] ?? 0}>
        {hasGoldGhosts(chosen) && (
          <li>
            <Mark shape="crown" isWon={hasGold(save.value, id)} />
            <span>{words.gold}</span>
          </li>
        )}
      </StarTasks>
      <Actions>
        {PRESENTATIONS[mode].loadEditor && (
          <button onClick={() => features.open("editor", (it) => it.openEditor(menus, { mode, level, run: null }))}>
            {common.remix}
          </button>
        )}
        {SERVER_URL && (
          <button onClick={() => features.open("boards", (it) => it.openBoards(menus, level))}>{common.board}</button>
        )}
        {hasGoldGhosts(chosen) && <button onClick={() => raceGold(menus, chosen)}>{words.raceGold}</button>}
        <button class="primary" onClick={() => playLevel(menus, mode, level)}>
          {common.play}
        </button>
      </Actions>
    </footer>
  );
}

/** The worlds of one game, the first at the bottom. */
function LevelMap({ first }: { first: BuiltInLevel }): JSX.Element {
  const menus = useMenus();
  const { mode } = first;
  const chosen = useSignal(first);
  const worlds = useRef<HTMLDivElement>(null);
  const total = starsIn(menus.save.value, mode);
  const marker = cssImage(menus.pictures.figure(menus.picker.costume, true));

  useLayoutEffect(() => {
    const place = worlds.current!.querySelector<HTMLElement>("[aria-pressed=true]")!;
    place.focus();
    place.scrollIntoView({ block: "center" });
  }, []);

  // A second press on a level plays it.
  function press(each: BuiltInLevel): void {
    if (each === chosen.value) void playLevel(menus, mode, each.level);
    else chosen.value = each;
  }

  const heading = (
    <>
      <span class="stars" role="img" aria-label={words.stars(total)}>
        <i class="won" />
        <span>{total}</span>
      </span>
      <button onClick={() => menus.features.open("shelf", (it) => it.openShelf(menus))}>{buttonWords.shelf}</button>
    </>
  );
  return (
    <Dialog
      title={words.title(PRESENTATIONS[mode].name)}
      class="map"
      heading={heading}
      footer={<Card chosen={chosen.value} />}
    >
      <div ref={worlds} class="worlds" style={variables({ marker })}>
        {WORLDS[mode].map((world) => (
          <World world={world} isOpen={total >= world.starsToOpen} chosen={chosen.value} onPress={press} />
        ))}
      </div>
    </Dialog>
  );
}

/** Opens it at the level that was just played, or else at the first that is unfinished. */
export function openMap(menus: Menus): void {
  const { flow, loop, store, navigation } = menus;
  const { rules, attempt } = flow;
  if (flow.ignoresInput(loop.now)) return;
  flow.leave(loop.now, { rules });
  const open = openLevels(store.save, rules.name);
  const first =
    open.find(({ id }) => id === attempt.levelId) ?? open.find(({ id }) => !store.save.stars[id]) ?? open.at(-1)!;
  // Pictures are drawn in the order in which they are asked for, and this one is on the screen.
  landscapeOf(
    menus,
    WORLDS[rules.name].find(({ levels }) => levels.includes(first))!,
  );
  navigation.open(<LevelMap first={first} />);
}

/** After the last level that is open, the map says what the next world needs. */
export function playNextLevel(menus: Menus): void {
  const present = findLevel(menus.flow.attempt.levelId!)!;
  const next = LEVELS[LEVELS.indexOf(present) + 1];
  if (next && openLevels(menus.store.save, present.mode).includes(next)) void playLevel(menus, next.mode, next.level);
  else openMap(menus);
}
