import { vector, type Vector } from "../../physics/vector";
import type { Level, Verdict } from "../../simulation/level";
import { element, polyline } from "../../ui/dom";
import type { GameEditor, Selection, Shape } from "../../games/editor";

/** In world units. editor.css has the width too. */
const WIDTH = 10;
const ROOM_ABOVE = 5;
const DRAG_PIXELS = 6;

export interface BoardActions {
  place(at: Vector): void;
  select(selection: Selection): void;
  move(selection: Selection, to: Vector): void;
}

function placed(
  className: string,
  values: Record<string, number | string | undefined>,
  ...children: (Node | string)[]
): HTMLElement {
  const made = element("div", { className }, ...children);
  for (const [name, value] of Object.entries(values)) made.style.setProperty(`--${name}`, String(value ?? 0));
  return made;
}

/** Gives an element the picture of that name, as `--sprite`. */
export function pictured(target: HTMLElement, name: string): HTMLElement {
  target.dataset.sprite = name;
  return target;
}

/** The level from the side, to tap and drag in. The keys and a gamepad reach all that it does through the panel. */
export class Board {
  readonly root: HTMLElement;
  private readonly things: HTMLElement = element("div", {});
  private readonly marks: HTMLElement = element("div", { className: "marks" });
  private readonly sheet: HTMLElement = element(
    "div",
    { className: "sheet", ariaHidden: "true" },
    this.marks,
    this.things,
  );
  private height: number = 0;
  /** A thing is made anew when it is let go, so its click can arrive at the sheet. */
  private wasOnThing: boolean = false;

  constructor(private readonly actions: BoardActions) {
    this.root = element(
      "div",
      { className: "board", tabIndex: 0, role: "group", ariaLabel: "The level, seen from the side" },
      this.sheet,
    );
    // A finger that scrolls makes no click.
    this.sheet.addEventListener(
      "click",
      (event) => this.things.contains(event.target as Node) || this.wasOnThing || actions.place(this.placeOf(event)),
    );
    this.sheet.addEventListener(
      "pointerdown",
      (event) => (this.wasOnThing = this.things.contains(event.target as Node)),
      { capture: true },
    );
  }

  draw(game: GameEditor, level: Level, selection: Selection | null): void {
    const shapes = game.shapesOf(level);
    const finish = game.finishOf(level);
    this.height = shapes.reduce((top, { y }) => Math.max(top, y), finish) + ROOM_ABOVE;
    this.sheet.style.setProperty("--height", String(this.height));
    this.things.replaceChildren(
      placed("finish", { y: finish }),
      pictured(placed("player", {}), "Player"),
      ...shapes.map((shape) => this.thingFor(shape, shape.list === selection?.list && shape.index === selection.index)),
    );
  }

  /** Null takes the last verdict's marks away. */
  showVerdict(game: GameEditor, verdict: Verdict | null): void {
    const { faults = [], bars: timings = [], way = [] } = verdict ?? {};
    const bars = timings.map(({ at, share, rating, milliseconds }) =>
      placed(
        rating === "unfair" ? "window unfair" : "window",
        { y: game.heightOf(at), share },
        `${at + 1}: ${rating}, ${Math.floor(milliseconds)} ms`,
      ),
    );
    // The way is broken where it leaves by one side and enters by the other.
    const legs: [number, number][][] = [];
    way.forEach(({ x, y }, i) => {
      if (i === 0 || Math.abs(x - way[i - 1]!.x) > WIDTH / 2) legs.push([]);
      legs.at(-1)!.push([x, -y]);
    });
    this.marks.replaceChildren(
      ...faults.map(({ at }) => placed("fault", { y: game.heightOf(at) })),
      ...bars,
      ...legs.map((leg) => polyline(`${-WIDTH / 2} ${-this.height} ${WIDTH} ${this.height}`, leg)),
    );
  }

  /** Scrolls to a height, unless it is well in sight. */
  reveal(y: number): void {
    const { root, sheet } = this;
    const { top, height } = root.getBoundingClientRect();
    const { bottom, width } = sheet.getBoundingClientRect();
    const offset = bottom - (y * width) / WIDTH - (top + height / 2);
    if (Math.abs(offset) > 0.4 * height) root.scrollTop += offset;
  }

  private placeOf({ clientX, clientY }: MouseEvent): Vector {
    const { left, bottom, width } = this.sheet.getBoundingClientRect();
    return vector(((clientX - left) / width - 0.5) * WIDTH, ((bottom - clientY) / width) * WIDTH);
  }

  private thingFor(shape: Shape, isSelected: boolean): HTMLElement {
    const { list, index, x, y, width, height, sprite, extras, label, range, fish } = shape;
    const parts = [
      ...(range ? [placed("range", { range })] : []),
      ...(fish === undefined ? [] : [placed("fish", { fish })]),
    ];
    const thing = placed(
      "thing",
      { x, y, width, height },
      ...parts,
      element("div", { className: "extras" }, ...extras.map((name) => pictured(element("i", {}), name))),
      element("span", {}, label),
    );
    thing.classList.toggle("selected", isSelected);
    pictured(thing, sprite);
    thing.onpointerdown = (start) => {
      if (start.button !== 0) return;
      const from = this.placeOf(start);
      let isDragged = false;
      const goalOf = (event: PointerEvent): Vector =>
        vector(x + this.placeOf(event).x - from.x, y + height / 2 + this.placeOf(event).y - from.y);
      thing.setPointerCapture(start.pointerId);
      thing.onpointermove = (event) => {
        isDragged ||= Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > DRAG_PIXELS;
        if (!isDragged) return;
        thing.style.setProperty("--x", String(goalOf(event).x));
        thing.style.setProperty("--y", String(goalOf(event).y - height / 2));
      };
      thing.onpointerup = (event) =>
        isDragged ? this.actions.move({ list, index }, goalOf(event)) : this.actions.select({ list, index });
      thing.onpointercancel = () => this.actions.select({ list, index });
    };
    return thing;
  }
}
