import { clamp } from "../../physics/scalar";
import type { Face } from "../../scene/figures";
import type { JSX } from "preact";
import type { SketchedThing } from "../../games/training";
import { TICK } from "../../simulation/time";
import { words } from "../../words/results";
import { useMenus } from "../menus/context";
import { TICKS_PER_FRAME, type Miss, type MissFrame } from "../training/miss";
import { Art, SHAPES } from "./art";
import "./miss.css";

/** In world units: the character's height, the room around its way, and how far a fall is followed. */
const BODY = 1.4;
const MARGIN = { side: 1.9, under: 0.6, over: 0.3 };
const DEEPEST = 2.5;
/** The pictures run this many times slower than the game, and rest on their last frame for this many more. */
const SLOWDOWN = 2;
const RESTING_FRAMES = 20;
/** A tap shows for this many frames. */
const TAP_FRAMES = 5;

/** In a view that is higher than this, the character and its way are drawn larger than they are. */
const TRUE_HEIGHT = 5;

/** SVG's y runs downwards, so all heights are negated. */
function viewBoxOf({ made, better }: Miss): [left: number, top: number, width: number, height: number] {
  const way = [...made, ...better].map(({ feet }) => feet);
  const [xs, ys] = [way.map(({ x }) => x), way.map(({ y }) => y)];
  const [left, right] = [Math.min(...xs) - MARGIN.side, Math.max(...xs) + MARGIN.side];
  const bottom = Math.max(Math.min(...ys), made[0]!.feet.y - DEEPEST) - MARGIN.under;
  const top = Math.max(...ys) + BODY + MARGIN.over;
  return [left, -top, right - left, top - bottom];
}

/** The face with which each way ends. */
export const MISS_FACES: Record<keyof Miss, Face> = { made: "impact", better: "joy" };

interface PanelProps {
  kind: keyof Miss;
  miss: Miss;
  isMoving: boolean;
}

function Panel({ kind, miss, isMoving }: PanelProps): JSX.Element {
  const { pictures, picker } = useMenus();
  const frames = miss[kind];
  const last = frames.at(-1)!;
  const view = viewBoxOf(miss);
  const size = BODY * clamp(view[3] / TRUE_HEIGHT, 1, 1.6);
  // A fall ends at the edge of the picture, where its face can still be seen.
  const topOf = ({ feet }: MissFrame): number => Math.min(-feet.y, view[1] + view[3]) - size;
  // Both panels take equally long, so that they stay in step.
  const length = Math.max(miss.made.length, miss.better.length) + RESTING_FRAMES;

  function animate(attribute: string, valueAt: (frame: MissFrame, index: number) => number): JSX.Element | false {
    const values = Array.from({ length }, (_, i) => valueAt(frames[i] ?? last, i).toFixed(2));
    const seconds = length * TICKS_PER_FRAME * TICK * SLOWDOWN;
    return (
      isMoving && (
        <animate attributeName={attribute} values={values.join(";")} dur={`${seconds}s`} repeatCount="indefinite" />
      )
    );
  }

  function thing(shape: SketchedThing): JSX.Element {
    const { id, look, y, width, height } = shape;
    const inFrame = ({ things }: MissFrame): SketchedThing | undefined => things.find((each) => each.id === id);
    const isThere = inFrame(last) !== undefined;
    return (
      <rect
        key={id}
        class={look}
        x={(inFrame(last) ?? shape).x - width / 2}
        y={-y - height}
        width={width}
        height={height}
        rx={0.12}
        opacity={Number(isThere)}
      >
        {animate("x", (frame) => (inFrame(frame) ?? shape).x - width / 2)}
        {animate("opacity", (frame) => Number(inFrame(frame) !== undefined))}
      </rect>
    );
  }

  function character(face: Face | undefined, isShown: (index: number) => boolean): JSX.Element {
    return (
      <image
        href={pictures.face(picker.costume, face) ?? pictures.face(picker.costume, MISS_FACES[kind])}
        x={last.feet.x - size}
        y={topOf(last)}
        width={2 * size}
        height={size}
      >
        {animate("x", ({ feet }) => feet.x - size)}
        {animate("y", topOf)}
        {animate("opacity", (_, i) => Number(isShown(i)))}
      </image>
    );
  }

  const highest = Math.max(...frames.map(({ feet }) => feet.y));
  // A block keeps the look with which it came.
  const things = new Map(frames.toReversed().flatMap((frame) => frame.things.map((each) => [each.id, each] as const)));
  const near = [...things.values()].filter(({ y }) => y < highest + 2 * BODY + DEEPEST);
  // A jump straight up would leave a line that looks like a stick.
  const way = frames.some(({ feet }) => Math.abs(feet.x - last.feet.x) > BODY) ? frames : [];
  const wasTap = (index: number): boolean =>
    frames.slice(Math.max(0, index - TAP_FRAMES), index + 1).some(({ isTap }) => isTap);
  return (
    <figure class={kind}>
      <svg viewBox={view.join(" ")} aria-hidden>
        {near.map(thing)}
        <path
          class="way"
          stroke-width={0.11 * size}
          d={way.map(({ feet }) => `M${feet.x} ${-feet.y - BODY / 2}h0`).join("")}
        />
        {isMoving && character(undefined, (index) => index < frames.length - 1)}
        {character(MISS_FACES[kind], (index) => index >= frames.length - 1)}
      </svg>
      {(isMoving || kind === "better") && frames.some(({ isTap }) => isTap) && (
        <svg class="finger" viewBox="-6 -10 36 36" aria-hidden>
          <circle cx="11" cy="3" r={isMoving ? 0 : 10}>
            {animate("r", (_, i) => 10 * Number(wasTap(i)))}
          </circle>
          <path d={SHAPES.hand} />
        </svg>
      )}
      <figcaption>
        <Art name={kind === "made" ? "cross" : "tick"} />
        <span>{words.miss[kind]}</span>
      </figcaption>
    </figure>
  );
}

/** What the player did, beside what would have worked. It shows how each ended, unless it is moving. */
export function MissPicture({ miss, isMoving }: Omit<PanelProps, "kind">): JSX.Element {
  return (
    <div class="miss-picture" role="img" aria-label={words.miss.picture}>
      <Panel kind="made" miss={miss} isMoving={isMoving} />
      <Panel kind="better" miss={miss} isMoving={isMoving} />
    </div>
  );
}
