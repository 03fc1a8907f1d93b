import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Shape } from "../../games/editor";
import { vector } from "../../physics/vector";
import { Polyline, variables } from "../../ui/components/controls";
import { words } from "../../words/editor";
import { useMenus } from "../menus/context";
import { cssImage } from "../menus/pictures";
import { placeOf, useDrag, WIDTH } from "./drag";
import { bossSprite, spriteOf } from "./games";
import type { EditorState } from "./state";

const ROOM_ABOVE = 5;
/** A fix can lie over this much of the top of the board, with a thing's own height added. */
const COVERED_PIXELS = 76;

interface ThingProps {
  state: EditorState;
  shape: Shape;
  isSelected: boolean;
  /** CSS images, by id. */
  sprites: Record<string, string>;
}

/** A tap selects it, and a drag moves it. */
function Thing({ state, shape, isSelected, sprites }: ThingProps): JSX.Element {
  const { width, height, extras, label, range, fish } = shape;
  const { x, y, listeners } = useDrag(
    shape,
    (to) => state.move(shape, vector(to.x, to.y + height / 2)),
    () => state.select(shape),
  );
  return (
    <div
      class={isSelected ? "thing selected" : "thing"}
      style={variables({ x, y, width, height, sprite: sprites[shape.sprite] })}
      {...listeners}
    >
      {!!range && <div class="range" style={variables({ range })} />}
      {fish !== undefined && <div class="fish" style={variables({ fish })} />}
      {extras.length > 0 && (
        <div class="extras">
          {extras.map((id) => (
            <i style={variables({ sprite: sprites[id] })} />
          ))}
        </div>
      )}
      {label && <span>{label}</span>}
    </div>
  );
}

/** It can be dragged in a game whose levels say how high it is. */
function FinishLine({ state, height }: { state: EditorState; height: number }): JSX.Element {
  const { moveFinish } = state.game;
  const { y, listeners } = useDrag(vector(0, height), (to) =>
    state.change((level) => {
      moveFinish!(level, to.y);
      return state.selection.value;
    }),
  );
  return (
    <div class={moveFinish ? "finish movable" : "finish"} style={variables({ y })} {...(moveFinish && listeners)} />
  );
}

/** What the check has found: where the faults are, each tap's window, and a way up. */
function Marks({ state, height }: { state: EditorState; height: number }): JSX.Element {
  const { faults = [], bars = [], way = [] } = state.marks.value ?? {};
  const { game } = state;
  // The way is broken where it leaves by one side and enters by the other.
  const legs: number[][][] = [];
  way.forEach(({ x, y }, i) => {
    if (i === 0 || Math.abs(x - way[i - 1]!.x) > WIDTH / 2) legs.push([]);
    legs.at(-1)!.push([x, -y]);
  });
  return (
    <div class={state.verdict.value === state.marks.value ? "marks" : "marks stale"}>
      {faults.map(({ at }) => (
        <div class="fault" style={variables({ y: game.heightOf(at) })} />
      ))}
      {bars.map(({ at, share, rating, milliseconds }) => (
        <div
          class={`window ${rating}`}
          style={variables({ y: game.heightOf(at), share })}
          onClick={() => state.selectNear(at)}
        >
          {words.ratings[rating](at + 1, Math.floor(milliseconds))}
        </div>
      ))}
      {legs.map((leg) => (
        <Polyline viewBox={`${-WIDTH / 2} ${-height} ${WIDTH} ${height}`} points={leg} />
      ))}
    </div>
  );
}

/** Scrolls to a height, unless it is well in sight. */
function reveal(board: HTMLElement, y: number): void {
  const { top, height } = board.getBoundingClientRect();
  const { bottom, width } = board.firstElementChild!.getBoundingClientRect();
  const offset = bottom - (y * width) / WIDTH - (top + height / 2);
  if (offset > 0.4 * height || offset < COVERED_PIXELS - height / 2) board.scrollTop += offset;
}

/** The level from the side, to tap and drag in. The keys and a gamepad can do all the same through the panel. */
export function Board({ state }: { state: EditorState }): JSX.Element {
  const menus = useMenus();
  const root = useRef<HTMLDivElement>(null);
  const pressed = useRef<EventTarget | null>(null);
  const shapes = state.shapes.value;
  const selected = state.selected.value;
  const { level } = state.made.value;
  const finish = state.game.finishOf(level);
  const bands = state.game.bandsOf(level);
  const end = finish ?? bands.reduce((top, band) => Math.max(top, band.y + band.height), 0);
  const height = shapes.reduce((top, { y }) => Math.max(top, y), end) + ROOM_ABOVE;
  const player = cssImage(menus.pictures.figure(menus.picker.costume, true));
  // A level has many things but few kinds of them.
  const ids = new Set(shapes.flatMap(({ sprite, extras }) => [sprite, ...extras]));
  const sprites = Object.fromEntries(Array.from(ids, (id) => [id, spriteOf(menus, state.loaded, id)]));

  // The microtask waits until the dialog has opened, and so has a size.
  useLayoutEffect(
    () => queueMicrotask(() => root.current && reveal(root.current, selected?.y ?? 0)),
    [state.draft, selected?.y],
  );

  // This listens for clicks, because a finger that scrolls causes a pointerdown but no click.
  function place(event: MouseEvent): void {
    if (pressed.current === event.currentTarget) state.add(placeOf(event));
  }

  return (
    <div ref={root} class="board" tabIndex={0} role="group" aria-label={words.board}>
      <div
        class="sheet"
        aria-hidden
        style={variables({ height })}
        onPointerDown={({ target }) => (pressed.current = target)}
        onClick={place}
      >
        {bands.map(({ label, ...band }) => (
          <div class="band" style={variables(band)}>
            <span>{label}</span>
          </div>
        ))}
        <Marks state={state} height={height} />
        {finish !== null && <FinishLine state={state} height={finish} />}
        {level.fight && (
          <div
            class="boss"
            style={variables({ y: state.game.bossHeightOf(level), sprite: bossSprite(menus, level.fight.boss) })}
          />
        )}
        <div class="player" style={variables({ sprite: player })} />
        {shapes.map((shape) => (
          <Thing
            key={`${shape.list} ${shape.index}`}
            state={state}
            shape={shape}
            isSelected={shape === selected}
            sprites={sprites}
          />
        ))}
      </div>
    </div>
  );
}
