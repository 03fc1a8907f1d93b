import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { expect, test } from "vitest";
import { CATALOG } from "../src/games/catalog";
import { GAME_IDS } from "../src/games/list";
import { rowsOf } from "../src/simulation/tuning";

/** The list of games, and the code that converts old saves and databases. Art is in assets, which is not searched. */
const MAY_NAME_GAMES = /^src\/(games\/list\.ts|progress\/save-\d+\.ts|server\/database\/migrations\/)/;

const paths = readdirSync("src", { recursive: true }).map((path) => `src/${path.replaceAll(sep, "/")}`);
const files = ["index.html", ...paths.filter((path) => /\.\w+$/.test(path) && !MAY_NAME_GAMES.test(path))];

/** Finds the name with a capital, or the id in quotes, a path or a selector. As a plain word it can mean other things. */
function patternFor(id) {
  const name = id[0].toUpperCase() + id.slice(1);
  return new RegExp(
    `${name}(?![a-z])|${id.toUpperCase()}|["'\`/=#-]${id}["'\`/\\]-]|\\b${id}: (?![A-Z][a-z])|[\\]A-Z]\\.${id}\\b`,
  );
}

test.for([
  "inStack",
  "STACK_EDITOR",
  'mode === "stack"',
  "../stack/rules",
  "{ stack: 1 }",
  "CATALOG.stack",
  "[data-mode=stack]",
])("%s counts as naming a game", (line) => {
  expect(line).toMatch(patternFor("stack"));
});

test.for(GAME_IDS)("nothing outside its folder names %s", (id) => {
  const pattern = patternFor(id);
  const found = files
    .filter((path) => !path.startsWith(`src/games/${id}/`))
    .flatMap((path) =>
      readFileSync(path, "utf8")
        .split("\n")
        .flatMap((line, index) => (pattern.test(line) ? [`${path}:${index + 1}: ${line.trim()}`] : [])),
    );
  expect(found).toEqual([]);
});

test("no two games have a tuning value of the same name, because one tuning file holds them all", () => {
  const keys = Object.values(CATALOG).flatMap(({ table }) => [...rowsOf(table).keys()]);
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});
