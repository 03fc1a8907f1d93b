import { signal, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { GameId } from "../../games/list";
import { noteDifficulty } from "../../progress/received";
import type { Level } from "../../simulation/level";
import { words } from "../../words/shelf";
import { useMenus, type Menus } from "../menus/context";

/** Undefined while it is being worked out, and null if it cannot be. */
type Rating = number | null | undefined;

/** By the key of a level. */
const ratings: Map<string, Signal<Rating>> = new Map();
let worker: Worker | undefined;

function startWorker(): Worker {
  const started = new Worker(new URL("./difficulty.worker.ts", import.meta.url), { type: "module" });
  started.onerror = () => {
    worker = undefined;
    for (const rating of ratings.values()) rating.value ??= null;
  };
  return started;
}

/** Has simulated players try a level, off the main thread. A component that asked is drawn again with the answer. */
function rate({ store }: Menus, { id, mode, level }: DifficultyProps): Rating {
  if (!ratings.has(id)) {
    const rating = signal<Rating>();
    ratings.set(id, rating);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<number | null>) => {
      port1.close();
      rating.value = data;
      if (data !== null) noteDifficulty(store, id, data);
    };
    (worker ??= startWorker()).postMessage({ mode, level }, [port2]);
  }
  return ratings.get(id)!.value;
}

interface DifficultyProps {
  /** The level's key. */
  id: string;
  mode: GameId;
  level: Level;
  /** What a server has said. */
  known?: number | null;
}

/** A level's difficulty, as a word and as one to four bars. */
export function Difficulty(props: DifficultyProps): JSX.Element | null {
  const menus = useMenus();
  const rating = props.known ?? menus.save.value.received[props.id]?.difficulty ?? rate(menus, props);
  if (rating === null) return null;
  return (
    <span class="difficulty" data-rating={rating}>
      {words.difficulties.map((_, i) => (
        <i class={i <= (rating ?? -1) ? "on" : ""} />
      ))}
      <span>{rating === undefined ? words.rating : words.difficulties[rating]}</span>
    </span>
  );
}
