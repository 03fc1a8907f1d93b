import { expect, test } from "vitest";
import { CATALOG } from "../../src/games/catalog";
import { climb } from "../../src/games/climb/rules";
import { stack } from "../../src/games/stack/rules";
import { survey } from "../../src/games/stack/lab/survey";
import {
  exportTuning,
  fileInLink,
  importTuning,
  PRESETS,
  tuningLink,
  tuningOf,
  valuesOf,
} from "../../src/features/lab/tuning-file";
import { createSetup } from "../../src/simulation/setup";
import { rowsOf } from "../../src/simulation/tuning";
import { evenly, fc } from "../seeded";

const STANDARD_VALUES = valuesOf({ ruleset: 1, changes: {} });
const load = (text) => importTuning(new File([text], "mine.json"));

const tunings = fc.record(
  Object.fromEntries(
    Array.from(rowsOf(CATALOG.stack.table, CATALOG.climb.table), ([key, { min, max, whole }]) => [
      key,
      fc.oneof(fc.constantFrom(min, max, STANDARD_VALUES[key]), whole ? fc.integer({ min, max }) : evenly(min, max)),
    ]),
  ),
);

test("an export holds its ruleset and only what differs, and loads back, with a BOM and CRLF too", async () => {
  const tuning = tuningOf(1, { ...STANDARD_VALUES, gravity: 40, lastGap: 2 });
  const text = await exportTuning(tuning).text();
  expect(JSON.parse(text)).toEqual({ ruleset: 1, gravity: 40, lastGap: 2 });
  expect(await load(`\ufeff${text.replaceAll("\n", "\r\n")}`)).toEqual(tuning);
});

test("a file that names no ruleset is for ruleset 1", async () => {
  expect(await load('{"gravity": 40}')).toEqual({ ruleset: 1, changes: { gravity: 40 } });
});

test("the rulesets and the presets are within the table's ranges", async () => {
  const rulesets = [1, 2].map((ruleset) => valuesOf({ ruleset, changes: {} }));
  for (const changes of [...rulesets, ...Object.values(PRESETS)])
    expect(valuesOf(await load(JSON.stringify(changes)))).toEqual({ ...STANDARD_VALUES, ...changes });
});

test("a tuning travels in a link, also as chat programs pass it on, and a bad one names its fault", async () => {
  const tuning = { ruleset: 2, changes: { gravity: 40.5, shields: 0 } };
  const { hash } = new URL(tuningLink("https://example.com/", tuning));
  expect(hash).toBe("#tuning&ruleset=2&gravity=40.5&shields=0");
  for (const pasted of [hash, `${hash}).`, hash.replaceAll("&", "&amp;"), `${hash}&utm_source=chat`])
    expect(await importTuning(fileInLink(pasted))).toEqual(tuning);
  await expect(importTuning(fileInLink(`${hash}&gravity=`))).rejects.toThrow('“gravity” is "", but must be a number');
});

test.for([
  ['{"gravty": 40}', "“gravty” is not in the tuning table"],
  ['{"__proto__": 1}', "“__proto__” is not in the tuning table"],
  ['{"gravity": 400}', "“gravity” is 400, but must be a number from 10 to 120"],
  ['{"gravity": "40"}', '“gravity” is "40", but must be a number'],
  ['{"shields": 1.5}', "must be a whole number"],
  ['{"ruleset": 99}', "is for ruleset 99, of a newer IceJump"],
  ['{"ruleset": "one"}', "“ruleset” must be a whole number"],
  ["[1]", "must hold one object"],
  ["gravity = 40", "is not a JSON file"],
  [`{}${" ".repeat(1e6)}`, "“mine.json” is over the limit of 1 MB"],
])("bad file %# is refused with a message that names the fault", async ([text, message]) => {
  await expect(load(text)).rejects.toThrow(message);
});

test("the survey finds the standard and gentle games fair, and marks where others turn unfair or impossible", () => {
  const verdicts = (changes) => Array.from(survey(createSetup(2, { changes })), ({ verdict }) => verdict);
  expect(new Set([...verdicts({}), ...verdicts(PRESETS.gentle)])).toEqual(new Set(["fair"]));
  expect(verdicts({ finalSpeed: 9 }).indexOf("unfair")).toBeGreaterThan(5);
  expect(verdicts({ jumpSpeed: 7 })[0]).toBe("impossible");
});

const isFiniteThroughout = (value) =>
  typeof value === "object"
    ? Object.values(value ?? {}).every(isFiniteThroughout)
    : typeof value !== "number" || Number.isFinite(value);

test.for([stack, climb].flatMap((mode) => mode.rulesets.map(({ id }) => ({ mode, ruleset: id }))))(
  "no tuning within the ranges gives $mode.name of ruleset $ruleset a NaN, a hang or a crash, even when changed in mid-run",
  ({ mode, ruleset }) => {
    fc.assert(
      fc.property(
        fc.string(),
        fc.nat(250),
        fc.integer({ min: 1, max: 2 }),
        tunings,
        tunings,
        fc.nat(600),
        (seed, from, players, tuning, second, changeAt) => {
          const run = mode.start(createSetup(ruleset, { seed, players, changes: tuning, from, lessons: from % 4 }));
          while (run.tick < 1200) {
            if (run.tick === changeAt) mode.retune(run, createSetup(ruleset, { seed, changes: second }));
            mode.step(
              run,
              run.players.map((_, player) => mode.bot(run, player)),
            );
          }
          // Left alone, Stack always ends. A climber can bounce on one spot for ever.
          while (mode === stack && run.outcome === "playing" && run.tick < 60_000) mode.step(run, [0, 0]);
          expect([isFiniteThroughout(run), mode === climb || run.outcome !== "playing"]).toEqual([true, true]);
        },
      ),
    );
  },
);

test("nor does any hang the survey", () => {
  fc.assert(
    fc.property(tunings, (tuning) => {
      const [first, second] = survey(
        createSetup(2, { changes: { ...tuning, narrowFrom: 1, hesitantFrom: 1, speederFrom: 1 } }),
      );
      expect(isFiniteThroughout([first, second])).toBe(true);
    }),
    { numRuns: 30 },
  );
});
