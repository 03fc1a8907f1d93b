import { expect, test } from "vitest";
import { LEVELS } from "../../src/games/levels";
import { Rival } from "../../src/client/rival";
import { assignSlots } from "../../src/client/slots";
import { climb } from "../../src/games/climb/rules";
import { stack } from "../../src/games/stack/rules";
import { InputStream } from "../../src/online/input-stream";
import { VERSION } from "../../src/online/protocol";
import { roundResultOf } from "../../src/online/ranking";
import { VerifiedRun } from "../../src/server/rooms/verified-run";
import { JUMP, steerTo, THROW } from "../../src/simulation/input";
import { hashText } from "../../src/simulation/random";
import { currentRuleset } from "../../src/simulation/rules";
import { createSetup } from "../../src/simulation/setup";
import { setUp } from "../activity/play";
import { fc } from "../seeded";

function roundOf(rules, ticks, options) {
  const plan = { rules, setup: createSetup(2, { seed: "one" }), ticks };
  const app = setUp({ rules, ...options });
  app.flow.open(0, { kind: "room", ...plan, id: null, rivals: [], slots: 0, isSpectating: false }, "playing");
  return { plan, ...app };
}

test("a rival's tag cuts only a long name, and no name on a big screen", () => {
  const { plan } = roundOf(stack, 720);
  const tagOf = (name, isOnBigScreen) => new Rival({ seat: 1, name }, plan, new InputStream(), isOnBigScreen).tag;
  expect(tagOf("Christopher", false)).toBe("Christopher");
  expect(tagOf("Christopher Robin", false)).toBe("Christophe…");
  expect(tagOf("Christopher Robin", true)).toBe("Christopher Robin");
});

test.for([stack, climb])(
  "however late inputs reach the page, the server and a rival have the page's own run of $name",
  (rules) => {
    const frame = fc.record({
      length: fc.oneof({ weight: 9, arbitrary: fc.integer({ min: 4, max: 60 }) }, fc.integer({ min: 250, max: 900 })),
      late: fc.oneof(fc.nat(30), fc.nat(700)),
      input: fc.constantFrom(0, 0, JUMP, ...(rules.isSteered ? [THROW, steerTo(-7), steerTo(0), steerTo(3)] : [])),
      grid: fc.constantFrom(1, 6),
      isSent: fc.boolean(),
    });
    fc.assert(
      fc.property(fc.array(frame, { minLength: 100, maxLength: 150 }), (frames) => {
        const { plan, flow, clock, wait } = roundOf(rules, 720);
        const [sent, received, relayed] = [new InputStream(), new InputStream(), new InputStream()];
        const server = new VerifiedRun(plan, received, undefined, 0);
        const rival = new Rival({ seat: 1, name: "Ann" }, plan, relayed);
        function report() {
          const tick = Math.floor(clock.now * 0.12);
          const update = sent.updateTo(tick, flow.attempt.timeline.log);
          sent.apply(update);
          server.receive(update, tick);
          server.advance(tick);
          relayed.apply(relayed.updateTo(received.tick, received.log));
          rival.advance(50);
        }
        for (const { length, late, input, grid, isSent } of frames) {
          if (input) flow.input(clock.now - late, 0, input, grid);
          wait(length, length);
          if (isSent) report();
        }
        wait(7000, 1000);
        report();
        for (let i = 0; i < 40; i++) rival.advance(50);
        const own = roundResultOf(flow.attempt.timeline, "survived");
        expect(server.result).toEqual(own);
        expect(rival.standing).toEqual(own);
        expect(rival.player.tally).toEqual(flow.run.players[0].tally);
      }),
      { numRuns: 60 },
    );
  },
);

test("a room's round has no lessons, and neither pauses, restarts, nor slows for a stall", () => {
  const { flow, clock, wait } = roundOf(stack, 1200, { lessons: 3 });
  const { attempt } = flow;
  wait(100);
  for (const act of ["pause", "togglePause", "start", "leave"]) flow[act](clock.now);
  wait(900, 900);
  expect([flow.attempt === attempt, flow.screen, flow.run.tick, attempt.timeline.setup.lessons]).toEqual([
    true,
    "playing",
    121,
    0,
  ]);
});

test("the daily challenge has no lessons either", () => {
  const { flow, start } = setUp({ lessons: 3 });
  start();
  expect(flow.attempt.timeline.setup.lessons).toBe(3);
  start({ kind: "daily", rules: stack, players: 1, bestOn: () => null });
  expect(flow.attempt.timeline.setup.lessons).toBe(0);
});

test("the nearest are drawn, keep their slots, and give way only to one who is clearly nearer", () => {
  const all = [5, 1, 9, 3].map((cost) => ({ cost, slot: -1, isOver: false }));
  const assign = () => (assignSlots(all, 2, ({ cost }) => cost, 2), all.map(({ slot }) => slot));
  expect(assign()).toEqual([-1, 0, -1, 1]);
  all[0].cost = 2;
  expect(assign()).toEqual([-1, 0, -1, 1]);
  all[0].cost = 0;
  expect(assign()).toEqual([1, 0, -1, -1]);
  all[1].isOver = true;
  expect(assign()).toEqual([1, -1, -1, 0]);
});

test("the protocol's version is raised whenever the current rulesets or the built-in levels change", () => {
  const levels = JSON.stringify(LEVELS, (key, value) => (key === "idea" ? undefined : value));
  const shared = [currentRuleset(stack).id, currentRuleset(climb).id, hashText(levels)];
  expect([VERSION, ...shared]).toEqual([3, 2, 2, -1416412825]);
});
