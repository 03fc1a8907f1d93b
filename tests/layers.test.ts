import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { expect, test } from "vitest";

/** Each may import only from itself and those before it. The linter checks that there is no cycle within one. */
const LAYERS = [
  /^src\/physics/,
  /^src\/games\/list/,
  /^src\/words/,
  /^src\/simulation/,
  /^src\/games\/[\w*]+\/words/,
  /^src\/recording/,
  /^src\/files/,
  /^src\/games\/(simulated-players|[\w*]+\/(rules|lab))/,
  /^src\/games\/(catalog|difficulty|recordings|level-file|level-hash|levels|built-in|gold|[\w*]+\/[\w-]+\.json|[\w*]+\/levels)/,
  /^src\/online/,
  /^src\/server/,
  /^src\/cli\//,
  /^src\/activity/,
  /^src\/progress/,
  /^src\/client/,
  /^src\/input/,
  /^src\/audio/,
  /^assets\/(shaders|\w+\.svg)/,
  /^src\/scene/,
  /^(src\/games|assets)/,
  /^src\/ui/,
  /^src\/features/,
  /^src\/app/,
  /^src\/(main|loading-screen|service-worker)/,
];
const layerOf = (path) => LAYERS.findIndex((pattern) => pattern.test(path));

const files = ["src", "assets"]
  .flatMap((root) => readdirSync(root, { recursive: true }).map((path) => `${root}/${path.replaceAll(sep, "/")}`))
  .filter((path) => /\.tsx?$/.test(path));
const imports = files.flatMap((from) =>
  Array.from(
    readFileSync(from, "utf8").matchAll(/(?:from |import(?:\.meta\.glob<\w+>)?\(?\[?\s*)"(\.[^"]*)"/g),
    ([, to]) => ({
      from,
      to: posix.join(posix.dirname(from), to),
    }),
  ),
);

test("imports run one way, in src and assets", () => {
  expect(files.filter((path) => layerOf(path) < 0)).toEqual([]);
  expect(imports.length).toBeGreaterThan(500);
  expect(imports.filter(({ from, to }) => layerOf(to) > layerOf(from))).toEqual([]);
  expect(imports.filter(({ to }) => layerOf(to) < 0)).toEqual([{ from: "src/cli/index.ts", to: "package.json" }]);
});

test("games never import each other", () => {
  const gameOf = (path) => /^src\/games\/(\w+)\//.exec(`${path}/`)?.[1];
  const folders = readdirSync("src/games", { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const isGame = (path) => folders.some(({ name }) => name === gameOf(path));
  const withinGames = imports.filter(({ from, to }) => isGame(from) && isGame(to));
  expect(withinGames.length).toBeGreaterThan(100);
  expect(withinGames.filter(({ from, to }) => gameOf(from) !== gameOf(to))).toEqual([]);
});
