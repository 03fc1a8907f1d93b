import { plural } from "../../../words/plural";

const times = (count: number): string => plural(count, "once", `${count} times`);

/** The words for a level's feat, by what it counts. */
export const featWords = {
  monsters: (count: number) => plural(count, `Beat ${count} monster`, `Beat ${count} monsters`),
  seconds: (count: number) => plural(count, `At most ${count} second`, `At most ${count} seconds`),
  bounces: (count: number) => plural(count, `At most ${count} bounce`, `At most ${count} bounces`),
  throws: (count: number) =>
    count === 0 ? "Throw nothing" : plural(count, `At most ${count} throw`, `At most ${count} throws`),
  cracks: (count: number) =>
    count === 0 ? "Break no platform" : `Break at most ${count} ${plural(count, "platform", "platforms")}`,
  bumps: (count: number) => (count === 0 ? "Never bump a ledge" : `Bump a ledge at most ${times(count)}`),
  repeats: (count: number) =>
    count === 0 ? "Never use a platform twice" : `Use a platform again at most ${times(count)}`,
};
