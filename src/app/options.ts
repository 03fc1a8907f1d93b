import * as v from "valibot";
import { QUALITIES } from "../progress/save";
import { GAME_IDS, type GameId } from "../games/list";
import { MAX_FROM, MAX_SEED_LENGTH } from "../simulation/setup";
import { words } from "../words/notices";
import { MOST_ASSIST_SHIELDS, SLOWEST_ASSIST } from "../simulation/assist";

/** What the page's URL asks for. */
export interface Options {
  mode: GameId | undefined;
  level: string | undefined;
  players: number;
  theme: string | undefined;
  seed: string | undefined;
  quality: (typeof QUALITIES)[number] | undefined;
  from: number | undefined;
  speed: number | undefined;
  shields: number | undefined;
  /** These two are checked when the room is joined. */
  room: string | undefined;
  name: string | undefined;
  /** The code of a published level. It is checked when the level is opened. */
  play: string | null;
  screen: boolean;
  autoplay: boolean;
  fps: boolean;
  lab: boolean;
}

/** Reads the query string. A bad value is left out, and `complain` is told which and why. */
export function readOptions(search: string, themes: readonly string[], complain: (message: string) => void): Options {
  const { ignored } = words;
  const query = new URLSearchParams(search);

  function read<Value>(name: string, schema: v.GenericSchema<string, Value>, complaint: string): Value | undefined {
    if (!query.has(name)) return undefined;
    const result = v.safeParse(schema, query.get(name)!.trim());
    if (result.success) return result.output;
    complain(complaint);
    return undefined;
  }
  function choice<const Choices extends readonly string[]>(
    name: string,
    choices: Choices,
  ): Choices[number] | undefined {
    return read(name, v.pipe(v.string(), v.toLowerCase(), v.picklist(choices)), ignored.choice(name, choices));
  }
  function wholeNumber(name: string, most: number): number | undefined {
    return read(name, v.pipe(v.string(), v.digits(), v.toNumber(), v.maxValue(most)), ignored.number(name, most));
  }
  function flag(name: string): boolean {
    return query.has(name) && !/^(0|false|no|off)$/i.test(query.get(name)!);
  }

  return {
    seed: read(
      "seed",
      v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_SEED_LENGTH)),
      ignored.length("seed", MAX_SEED_LENGTH),
    ),
    mode: choice("mode", GAME_IDS),
    level: read(
      "level",
      v.pipe(v.string(), v.toLowerCase(), v.regex(RegExp(`^(${GAME_IDS.join("|")})-\\d{1,4}$`))),
      ignored.level(GAME_IDS.map((id) => `${id}-1`)),
    ),
    players: Number(choice("players", ["1", "2"]) ?? 1),
    theme: choice("theme", themes),
    quality: choice("quality", QUALITIES),
    from: wholeNumber("from", MAX_FROM),
    speed: read(
      "speed",
      v.pipe(v.string(), v.toNumber(), v.minValue(SLOWEST_ASSIST), v.maxValue(1)),
      ignored.range("speed", SLOWEST_ASSIST, 1),
    ),
    shields: wholeNumber("shields", MOST_ASSIST_SHIELDS),
    room: query.get("room") ?? undefined,
    name: query.get("name") ?? undefined,
    play: query.get("play"),
    screen: flag("screen"),
    autoplay: flag("autoplay"),
    fps: flag("fps"),
    lab: flag("lab"),
  };
}
