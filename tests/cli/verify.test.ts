import { expect, test, vi } from "vitest";
import { findLevel } from "../../src/games/levels";
import { releasedLevel } from "../pinned/released-levels";
import { record } from "../../scripts/record";
import { verifyLink } from "../../src/cli/verify";
import { stack } from "../../src/games/stack/rules";
import { makeLink } from "../../src/recording/link";
import { writeRecording } from "../../src/recording/write";
import { lostAt } from "../activity/play";
import { STACK_LEVEL } from "../games/levels";

async function printed(recording, asJson = false) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  await verifyLink(makeLink("https://example.com/", writeRecording(recording)), asJson);
  const [[line]] = log.mock.calls;
  log.mockRestore();
  return line;
}

const twoPlayers = (scores, done = () => false) =>
  record(stack, "two", done, {
    players: 2,
    play: (run, i) => (run.players[i].score < scores[i] ? stack.bot(run, i) : 0),
  });

test.for([
  ["3", lostAt(3, "solo")],
  ["Score 3, with its own tuning", lostAt(3, "solo", { changes: { gravity: 45 } })],
  ["Score 3, in a custom level", lostAt(9, "", { level: STACK_LEVEL })],
  ["Score 2, in stack-1", lostAt(2, "", { level: releasedLevel("stack-1").level })],
  ["Score 3, in stack-1", lostAt(3, "", { level: findLevel("stack-1").level })],
  ["Player 1: 1, player 2: 3, player 2 won", twoPlayers([1, 3])],
  ["Player 1: 0, player 2: 0, a draw", twoPlayers([0, 0])],
  ["Player 1: 2, player 2: 2, left undecided", twoPlayers([9, 9], (run) => run.players[0].score === 2)],
])("verify prints “%s”", async ([line, recording]) => {
  expect(await printed(recording)).toBe(line);
});

test("--json gives the mode, the ruleset, the course, each score, the winner and the length", async () => {
  const round = twoPlayers([3, 1]);
  expect(JSON.parse(await printed(round, true))).toEqual({
    mode: "stack",
    ruleset: 2,
    seed: "two",
    level: null,
    tuning: {},
    scores: [3, 1],
    winner: 1,
    outcome: "lost",
    ticks: round.ticks,
  });
});
