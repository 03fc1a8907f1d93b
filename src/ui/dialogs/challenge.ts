import type { GameDefinition } from "../../games/definition";
import { displayName } from "../../recording/recording";
import type { Replay } from "../../recording/replay";
import { isTuned } from "../../simulation/setup";
import { element } from "../dom";
import { describeWinner } from "../summary";
import { GAME_NAMES } from "../words";
import { button, showDialog } from "./dialog";

/** What playing a link gave: one score, or two and who won and why. */
function describe({ recording, timeline, end }: Replay, definition: GameDefinition): (Node | string)[] {
  const { mode, setup } = recording;
  const name = element("bdi", {}, displayName(recording));
  const scores = element("b", {}, end.players.map(({ score }) => score).join(" : "));
  const custom = `${setup.level ? `, in the level “${setup.level.title}”` : ""}${isTuned(setup) ? ", with its own tuning" : ""}`;
  if (recording.ticks === 0 && setup.level) return [name, ` sent the level “${setup.level.title}”`];
  if (setup.players === 1) return [name, " scored ", scores, ` in ${GAME_NAMES[mode]}${custom}`];
  const winner = describeWinner(timeline.rules.winner(end));
  const verdict = winner ? `${winner} ${definition.explain(end)}.` : "It was left undecided.";
  return [name, ` sent a two-player round of ${GAME_NAMES[mode]}${custom}`, scores, verdict];
}

/** A run that came by link, and the table of its course, if it has one. */
export function showChallenge(
  replay: Replay,
  definition: GameDefinition,
  table: readonly HTMLElement[],
  act: { watch(): unknown; race(): unknown; play(): unknown; remix(): unknown },
): void {
  const { setup, ticks } = replay.recording;
  const hasRun = ticks > 0 || !setup.level;
  const primary = { className: "primary" };
  const buttons = [
    ...(setup.level ? [button("Remix", act.remix)] : []),
    ...(hasRun ? [button("Watch", act.watch)] : [button("Play", act.play, primary)]),
    ...(hasRun && setup.players === 1 ? [button("Race", act.race, primary)] : []),
  ];
  showDialog(
    "A challenge",
    "",
    element("p", { className: "claim" }, ...describe(replay, definition)),
    element("div", { className: "actions" }, ...buttons),
    ...table,
  );
}

export function showBadLink(reason: string): void {
  showDialog("Bad link", "", element("p", {}, reason));
}
