import { expect, test } from "vitest";
import { climb } from "../../src/games/climb/rules";
import { setUp } from "./play";

test("two players' rounds are tallied, a draw counts for neither, and none is a record", () => {
  const { match, store, play, card } = setUp({ players: 2 });
  const titles = [
    [2, 1],
    [1, 1],
    [0, 3],
    [1, 2],
  ].map((scores) => (play(...scores), card().title));
  expect(titles).toEqual(["Player 1 wins!", "A draw!", "Player 2 wins!", "Player 2 wins!"]);
  expect([match.wins, store.save.records]).toEqual([[1, 2], {}]);
});

test.for([
  ["both are out", [1, 2], ({ outcome }) => outcome === "lost", [0, 1]],
  ["the other has gone higher", [1, 9], ({ players }) => players[0].state === "out" && players[1].score > 1, [0, 1]],
  ["the other could still win", [2, 9], ({ players }) => players[1].score === 2, [0, 0]],
])("a restart before the results, when %s", ([, scores, done, wins]) => {
  const { flow, match, start, playOn } = setUp({ players: 2 });
  start();
  playOn(scores, () => done(flow.run));
  expect(flow.screen).toBe("playing");
  start();
  expect(match.wins).toEqual(wins);
});

test("in Climb the card says why the winner won, whoever has more points", () => {
  const { flow, start, until, card } = setUp({ rules: climb, players: 2 });
  start();
  Object.assign(flow.run.players[0], { bonus: 900 }).body.y = -50;
  until(() => flow.screen === "over");
  expect(card()).toMatchObject({ title: "Player 2 wins!", headline: "900 : 0", verdict: "Player 1 fell first" });
});

test("the tally of rounds outlasts a visit to the splash, but not another pick", () => {
  const { flow, match, play } = setUp({ players: 2 });
  play(1, 0);
  flow.leave(1e9);
  expect(match.wins).toEqual([1, 0]);
  flow.leave(1e9, { players: 1 });
  expect(match.wins).toEqual([0, 0]);
});
