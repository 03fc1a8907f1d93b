import { Script } from "node:vm";
import { build, parseAst } from "vite";
import { expect, test } from "vitest";
import courseHashes from "./course-hashes.json";
import kindHashes from "./kind-hashes.json";

// Shows that the pins are tight. Each number and boolean in the rulesets, the generators, the kinds and the
// level rules is changed in turn, and a pinned hash must change with it.

const PINNED = { ...kindHashes, ...courseHashes };
/** A hash takes some hundredths of a second. A change that makes one take this long has caused an endless loop. */
const HANG_MS = 3000;
const MUTATED = /src\/games\/(\w+)\/rules\/(?:ruleset-(\d+)\/[\w-]+|level|course|kinds|leaps)\.ts$/;

/** By the declaration that they are in: how many such changes cannot show in a course, and why. */
const HARMLESS = {
  // Whether a feat is shown as a clock.
  "stack/level.ts conditionsOfLevel": 1,
  // The side and the wait, which every generator and level replaces.
  "stack/course.ts planBlock": 2,
  // The extremes, which only the proof of fairness asks for.
  "stack/ruleset-1/generator.ts generate": 2,
  // Three more of those, and the size of a cache.
  "stack/ruleset-2/generator.ts generate": 4,
  // Two first values that are replaced before they are read.
  "stack/ruleset-2/generator.ts planZone": 2,
  // The speed, the phase and `onPath`, which every generator and level replaces. The floor keeps two, but never moves.
  "climb/course.ts planPlatform": 3,
  // A danger's phase, which is replaced in the next line.
  "climb/ruleset-2/generator.ts planScreen": 1,
  // The first screens each introduce a stretch, so they never ask which one came before.
  "climb/ruleset-2/generator.ts stretchAt": 1,
};

function* literalsIn(node) {
  if (node?.type === "Literal" && ["number", "boolean"].includes(typeof node.value)) yield node;
  else if (node && typeof node === "object") for (const child of Object.values(node)) yield* literalsIn(child);
}

function nameOf(statement) {
  const declaration = statement.declaration ?? statement;
  return (declaration.id ?? declaration.declarations?.[0].id)?.name;
}

/**
 * What to try in place of a value. A whole number may be a count or an index, so it first changes by one. A value that
 * is clamped shows only a change in one direction, and one that is rounded to ticks only a larger change.
 */
function changesOf(value) {
  if (typeof value === "boolean") return [!value];
  if (!Number.isInteger(value)) return [value * 1.1, value * 0.9];
  return [value + 1, value > 50 ? Math.round(value * 0.9) : value - 1];
}

/** Bundles the pins into a function `load(mutant, replacement)`, which gives them with one literal replaced. */
async function buildMutable() {
  const mutants = [];
  const plugin = {
    name: "mutate",
    enforce: "post",
    transform(code, path) {
      const [, mode, ruleset] = MUTATED.exec(path) ?? [];
      if (!mode) return null;
      for (const statement of parseAst(code).body.toReversed()) {
        // These decide which levels share a board, and no run. tests/online/board-ids.test.ts covers them.
        if (nameOf(statement)?.endsWith("_DEFAULTS")) continue;
        for (const { value, start, end } of [...literalsIn(statement)].sort((a, b) => b.start - a.start)) {
          const place = `${path.split("src/games/")[1].replace("/rules", "")} ${nameOf(statement)}`;
          const context = `${code.slice(start - 30, start)}«${value}»${code.slice(end, end + 20)}`.replace(/\s+/g, " ");
          const id = mutants.push({ place, context, changes: changesOf(value), cases: `${mode} ${ruleset ?? ""}` }) - 1;
          code = `${code.slice(0, start)}(mutant === ${id} ? replacement : ${value})${code.slice(end)}`;
        }
      }
      return code;
    },
  };
  const lib = { entry: "tests/pinned/courses.ts", formats: ["iife"], name: "pins" };
  const options = {
    configFile: false,
    logLevel: "warn",
    plugins: [plugin],
    build: { lib, write: false, minify: false },
  };
  const [{ output }] = await build(options);
  return {
    load: new Script(`(mutant, replacement) => { ${output[0].code}; return pins.COURSES; }`).runInThisContext(),
    mutants,
  };
}

const call = new Script("globalThis.limitedCall()");

function withinLimit(work) {
  globalThis.limitedCall = work;
  return call.runInThisContext({ timeout: HANG_MS });
}

/** Neighbouring literals are mostly noticed by the same hash, so the latest one to notice is tried first. */
let names = Object.keys(PINNED);

function changesAHash(loadHashes, cases) {
  try {
    const hashes = withinLimit(loadHashes);
    const changed = names.find((name) => name.startsWith(cases) && withinLimit(hashes[name]) !== PINNED[name]);
    if (changed) names = [changed, ...names.filter((name) => name !== changed)];
    return changed !== undefined;
  } catch {
    // An error or a hang would fail the pins too.
    return true;
  }
}

test("a change to any value, generator, kind or level rule changes a pinned hash", async () => {
  const { load, mutants } = await buildMutable();
  expect(changesAHash(() => load(-1), "")).toBe(false);
  expect(mutants.length).toBeGreaterThan(1000);
  const unnoticed = mutants.filter(
    ({ cases, changes }, id) => !changes.some((replacement) => changesAHash(() => load(id, replacement), cases)),
  );
  const counts = {};
  for (const { place } of unnoticed) counts[place] = (counts[place] ?? 0) + 1;
  const listed = unnoticed.map(({ place, context }) => `${place}: ${context}`).join("\n");
  expect(counts, `${mutants.length} changes, of which these went unnoticed:\n${listed}\n`).toEqual(HARMLESS);
});
