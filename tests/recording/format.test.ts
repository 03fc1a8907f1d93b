import { readFileSync } from "node:fs";
import { deflateSync, strToU8 } from "fflate";
import { describe, expect, test } from "vitest";
import { record } from "../../scripts/record";
import { climb } from "../../src/games/climb/rules";
import { stack } from "../../src/games/stack/rules";
import { RecordingError } from "../../src/recording/envelope";
import { wrapInEnvelope } from "../../src/recording/wrap";
import { findRecordingText, makeLink } from "../../src/recording/link";
import { readRecording } from "../../src/games/recordings";
import { MAX_TICKS } from "../../src/recording/recording";
import { verify } from "../../src/games/recordings";
import { writeRecording } from "../../src/recording/write";
import { JUMP, steerTo, THROW } from "../../src/simulation/input";
import { entry } from "../../src/simulation/input-log";
import { hashText, randomFor } from "../../src/simulation/random";
import { STACK_LEVEL } from "../games/levels";
import { fc } from "../seeded";

const PAGE = "https://somebody.github.io/icejump/";
const recording = record(stack, "k3x9a1", (run) => run.players[0].score >= 12, { name: "Zoë 🐧 <b>" });
const text = writeRecording(recording);
const link = makeLink(`${PAGE}?seed=1#old`, text);

function faultOf(candidate) {
  try {
    readRecording(candidate);
    return null;
  } catch (error) {
    if (error instanceof RecordingError) return error.fault;
    throw error;
  }
}

/** A recording of format 1, in a sound envelope, with any header and any packed streams. */
function forge(changes, gaps = [], inputs = []) {
  const packed = [gaps, inputs].map((bytes) => deflateSync(Uint8Array.from(bytes)));
  const header = Object.assign([1, 1, "stack", "seed", 1, 0, 1000, 0, "", packed[0].length], changes);
  return wrapInEnvelope(Uint8Array.from([...strToU8(`${JSON.stringify(header)}\n`), ...packed[0], ...packed[1]]));
}

const withSetup = (parts) => writeRecording({ ...recording, setup: { ...recording.setup, ...parts } });

test("a recording comes back from its link as it was", () => {
  expect(link).toBe(`${PAGE}#r=${text}`);
  expect(readRecording(findRecordingText(link))).toEqual(recording);
});

const pinned = JSON.parse(readFileSync("tests/pinned/recordings.json", "utf8"));

test.for(pinned)(
  "the pinned $mode recording of revision $revision for $players keeps its result",
  ({ text, score, ticks, positions }) => {
    const recording = readRecording(text);
    const replay = verify(recording);
    expect([replay.recording.score, replay.recording.ticks]).toEqual([score, ticks]);
    expect(hashText(JSON.stringify(replay.timeline.run.players.map(({ body }) => [body.x, body.y])))).toBe(positions);
  },
);

test.for(JSON.parse(readFileSync("tests/pinned/recording-2.json", "utf8")))(
  "pinned recording %# of format 2 opens, with all its fields",
  ({ text, ...fields }) => {
    expect(verify(readRecording(findRecordingText(text))).recording).toMatchObject(fields);
  },
);

test("a long link has a break every 250 characters, and still opens", () => {
  const long = record(climb, "long", (run) => run.tick === 20_000);
  const address = makeLink(PAGE, writeRecording(long));
  expect(address.length).toBeGreaterThan(750);
  expect(address).not.toMatch(/[^.]{251}|[^-]{251}/);
  expect(readRecording(findRecordingText(`${address.replace(/.{61}/g, "$&\n> ")}.- Ann`))).toEqual(long);
});

test("a recording carries its tuning", () => {
  const tuned = record(stack, "tuned", (run) => run.tick === 2000, { changes: { gravity: 40, firstSpeed: 4 } });
  expect(verify(readRecording(writeRecording(tuned))).recording).toEqual(tuned);
  expect(verify({ ...tuned, setup: { ...tuned.setup, changes: {} } }).recording.score).not.toBe(tuned.score);
});

test("the score comes from the inputs, never from the header", () => {
  expect(verify(readRecording(writeRecording({ ...recording, score: 9999 }))).recording.score).toBe(12);
});

describe("links are short", () => {
  const lengthOf = (recorded) => makeLink(PAGE, writeRecording({ ...recorded, name: "Alexandra" })).length;

  test("100 blocks of Stack with no boost, by an unsteady hand that taps all the way down, fit in 500 characters", () => {
    const play = ({ players: [{ block, score }] }) =>
      block && block.age >= block.centreTap + 12 * randomFor(1, score)() - 6 ? JUMP : 0;
    const recorded = record(stack, "k3x9a1", (run) => run.players[0].score >= 100, {
      play,
      changes: { boostBlocks: 0 },
    });
    expect([recorded.score, recorded.log.length >= 100]).toEqual([100, true]);
    expect(lengthOf(recorded)).toBeLessThanOrEqual(500);
  });

  const random = randomFor(2, 0);
  const level = (levels) => steerTo(levels[Math.floor(random() * levels.length)]);
  const anyLevel = Array.from({ length: 15 }, (_, i) => i - 7);
  test.for([
    ["a stick that jumps to any level at every sample", (tick) => (tick % 6 === 0 ? level(anyLevel) : 0)],
    [
      "keys that change six times a second, and a throw a second",
      () => (random() < 6 / 120 ? level([-7, 0, 7]) : 0) | (random() < 1 / 120 ? THROW : 0),
    ],
    [
      "tilt that sways and shakes, and a throw a second",
      (tick) =>
        (tick % 6 === 0 ? steerTo(Math.round(6 * Math.sin(tick / 23) + 2 * random() - 1)) : 0) |
        (random() < 1 / 120 ? THROW : 0),
    ],
  ])("two minutes of Climb with %s fit in 2,000", ([, inputAt]) => {
    const log = Array.from({ length: 14_400 }, (_, tick) => entry(tick, 0, inputAt(tick))).filter(
      (packed) => packed % 64 !== 0,
    );
    expect(lengthOf({ ...recording, mode: "climb", ticks: 14_400, log })).toBeLessThanOrEqual(2000);
  });
});

test.for([
  `${link}.`,
  `(${link})`,
  `<${link}>!`,
  `“${link}”,`,
  `${link}_`,
  `${link}-- nice one`,
  `Try ${link} today`,
  `${link}?utm_source=chat`,
  `${link}&fbclid=IwAR0-x_y`,
  link.replace("#", "?utm_source=chat#"),
  link.replace("#r=", "#utm=1&r="),
  encodeURIComponent(link),
  encodeURIComponent(encodeURIComponent(link)),
  link.replace("=", "%3d").replaceAll("_", "%5F").replaceAll("-", "%2D"),
  `${link}%E2%80%A6`,
  `${link}%`,
  link.replace(/.{60}/g, "$&\r\n"),
  link.replaceAll("_", "\\_"),
  ...["%E2%80%8B", "%C2%AD", "%25E2%2580%258B", "\u2060", "\n> ", "\r\n>> ", "\n&gt; ", "%0A%3E%20"].map((noise) =>
    link.replace(/.{18}/g, `$&${noise}`),
  ),
])("a link survives as %s", (mangled) => {
  expect(readRecording(findRecordingText(mangled))).toEqual(recording);
});

describe("a bad link says what is wrong", () => {
  test("cut short, wherever the cut", () => {
    expect(new Set(Array.from(text, (_, length) => faultOf(text.slice(0, length))))).toEqual(new Set(["short"]));
  });

  test("damaged, whichever character", () => {
    const damage = (character, at) => faultOf(text.slice(0, at) + (character === "z" ? "y" : "z") + text.slice(at + 1));
    expect(new Set(Array.from(text, damage))).toEqual(new Set(["damaged"]));
  });

  test.for([
    ["newer", forge({ 0: 4, 2: { anything: "else" } })],
    ["newer", forge({ 1: stack.rulesets.length + 1 })],
    ["newer", withSetup({ level: { version: 3 } })],
    ["damaged", withSetup({ level: { version: 1, title: "", blocks: [] } })],
    ["damaged", withSetup({ changes: { gravity: 0 } })],
    ["newer", withSetup({ changes: { wind: 2 } })],
    ["newer", withSetup({ level: { ...STACK_LEVEL, blocks: [{ ...STACK_LEVEL.blocks[0], kind: "molten" }] } })],
    ["long", forge({ 6: MAX_TICKS + 1 })],
    ["large", forge({}, new Uint8Array(20_000_000))],
    ["large", wrapInEnvelope(new Uint8Array(400_000))],
    ["otherGame", forge({ 2: "golf" })],
    ["damaged", forge({ 8: "x".repeat(25) })],
    ["damaged", forge({}, [5], [65])],
    ["damaged", forge({}, [5, 0], [1, 1])],
    ["damaged", forge({ 6: 4 }, [5], [1])],
    [null, forge({ 6: MAX_TICKS }, [5], [1])],
  ])("%s", ([fault, candidate]) => {
    expect(faultOf(candidate)).toBe(fault);
  });
});

test("fuzzed, the reader throws only its own errors, and what it accepts can be played", () => {
  const bytes = fc.uint8Array({ maxLength: 60 });
  const headers = fc.dictionary(fc.nat(10).map(String), fc.oneof(fc.jsonValue(), fc.nat(3), fc.constant("climb")), {
    maxKeys: 2,
  });
  const plausible = fc.array(fc.tuple(fc.integer({ min: 1, max: 60 }), fc.nat(63)), { maxLength: 15 });
  const candidates = fc.oneof(
    fc.string({ unit: "binary" }),
    bytes.map(wrapInEnvelope),
    bytes.map((junk) => wrapInEnvelope(Uint8Array.from([...strToU8('[1,1,"climb","",1,0,900,0,"",9]\n'), ...junk]))),
    fc.jsonValue().map((level) => withSetup({ level })),
    fc.jsonValue().map((gravity) => withSetup({ changes: { gravity } })),
    fc.tuple(headers, bytes, bytes).map((parts) => forge(...parts)),
    fc.tuple(fc.constantFrom("stack", "climb"), plausible).map(([mode, pairs]) =>
      forge(
        { 2: mode },
        pairs.map(([gap]) => gap),
        pairs.map(([, input]) => input),
      ),
    ),
  );
  let played = 0;
  fc.assert(
    fc.property(candidates, (candidate) => {
      findRecordingText(candidate);
      if (faultOf(candidate) !== null) return;
      const read = readRecording(candidate);
      expect(verify({ ...read, ticks: Math.min(read.ticks, 1000) }).recording.score).toBeGreaterThanOrEqual(0);
      played++;
    }),
    { numRuns: 2000 },
  );
  expect(played).toBeGreaterThan(100);
});
