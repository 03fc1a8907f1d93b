import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Shape } from "../../games/editor";
import { vector, type Vector } from "../../physics/vector";
import { Polyline, variables } from "../../ui/components/controls";
import { words } from "../../words/editor";
import { useMenus } from "../menus/context";
import { cssImage } from "../menus/pictures";
import { spriteOf } from "./sprites";
import type { EditorState } from "./state";

/** In world units. editor.css has the width too. */
const WIDTH = 10;
const ROOM_ABOVE = 5;
const DRAG_PIXELS = 6;

/** Where in the level a pointer is. */
function placeOf({ clientX, clientY, currentTarget }: MouseEvent): Vector {
  const { left, bottom, width } = (currentTarget as Element).closest(".sheet")!.getBoundingClientRect();
  return vector(((clientX - left) / width - 0.5) * WIDTH, ((bottom - clientY) / width) * WIDTH);
}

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
  const press = useRef<{ event: PointerEvent; place: Vector } | null>(null);
  /** Where it has been dragged to so far. */
  const dragged = useSignal<Vector | null>(null);
  const { x, y } = dragged.value ?? shape;

  function begin(event: PointerEvent): void {
    if (event.button !== 0) return;
    press.current = { event, place: placeOf(event) };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }
  function drag(event: PointerEvent): void {
    if (!press.current) return;
    const { event: start, place: from } = press.current;
    if (!dragged.value && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) <= DRAG_PIXELS)
      return;
    const to = placeOf(event);
    dragged.value = vector(shape.x + to.x - from.x, shape.y + to.y - from.y);
  }
  function end({ type }: PointerEvent): void {
    if (!press.current) return;
    const to = type === "pointerup" && dragged.value;
    press.current = dragged.value = null;
    if (to) state.move(shape, vector(to.x, to.y + height / 2));
    else state.select(shape);
  }

  return (
    <div
      class={isSelected ? "thing selected" : "thing"}
      style={variables({ x, y, width, height, sprite: sprites[shape.sprite] })}
      onPointerDown={begin}
      onPointerMove={drag}
      onPointerUp={end}
      onPointerCancel={end}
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

/** What the check has found: where the faults are, each tap's window, and a way up. */
function Marks({ state, height }: { state: EditorState; height: number }): JSX.Element {
  const verdict = state.verdict.value;
  const { faults = [], bars = [], way = [] } = typeof verdict === "object" ? verdict : {};
  const { game } = state;
  // The way is broken where it leaves by one side and enters by the other.
  const legs: number[][][] = [];
  way.forEach(({ x, y }, i) => {
    if (i === 0 || Math.abs(x - way[i - 1]!.x) > WIDTH / 2) legs.push([]);
    legs.at(-1)!.push([x, -y]);
  });
  return (
    <div class="marks">
      {faults.map(({ at }) => (
        <div class="fault" style={variables({ y: game.heightOf(at) })} />
      ))}
      {bars.map(({ at, share, rating, milliseconds }) => (
        <div class={`window ${rating}`} style={variables({ y: game.heightOf(at), share })}>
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
  if (Math.abs(offset) > 0.4 * height) board.scrollTop += offset;
}

/** The level from the side, to tap and drag in. The keys and a gamepad can do all the same through the panel. */
export function Board({ state }: { state: EditorState }): JSX.Element {
  const menus = useMenus();
  const root = useRef<HTMLDivElement>(null);
  const pressed = useRef<EventTarget | null>(null);
  const shapes = state.shapes.value;
  const selected = state.selected.value;
  const finish = state.game.finishOf(state.made.value.level);
  const height = shapes.reduce((top, { y }) => Math.max(top, y), finish) + ROOM_ABOVE;
  const player = cssImage(menus.pictures.figure(menus.picker.costume, true));
  // A level has many things but few kinds of them.
  const ids = new Set(shapes.flatMap(({ sprite, extras }) => [sprite, ...extras]));
  const sprites = Object.fromEntries(Array.from(ids, (id) => [id, spriteOf(menus, state, id)]));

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
        <Marks state={state} height={height} />
        <div class="finish" style={variables({ y: finish })} />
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
