import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { parseAst } from "vite";
import { expect, test } from "vitest";

/** The catalogue itself, and what is for developers and operators and so stays in English. */
const NOT_CHECKED = /\/words(\/|\.ts$)|\/lab\/|^src\/(cli|server)\/|\/tuning\.ts$|\/ruleset-\d+\//;
/** A capitalised word alone, or one that begins a phrase. */
const PROSE = /^\p{Lu}\p{Ll}+($|[\s,.:!?…’])/u;
/** The names of keys and buttons, and words of other programs. */
const NOT_WORDS = /^(Enter|Escape|Space|Esc|Tab|Start|Select|Numpad|Apple|Bearer |Fredoka.*)$/;

function textOf({ type, value, tail }) {
  // A single word at the end of a template is part of a name, as in `${kind}Ending`.
  if (type === "TemplateElement") return tail && /^\w+$/.test(value.cooked) ? "" : value.cooked;
  if (type === "JSXText") return value.trim().replace(/^\p{L}/u, (letter) => letter.toUpperCase());
  return type === "Literal" && typeof value === "string" ? value : "";
}

/** A kind's `words` are part of the catalogue, and a plain `Error` is for developers. */
function* proseIn(node) {
  if (!node || typeof node !== "object") return;
  if (
    node.key?.name === "words" ||
    node.type === "TSLiteralType" ||
    (node.type === "NewExpression" && node.callee.name === "Error")
  )
    return;
  const text = textOf(node);
  if (PROSE.test(text) && !NOT_WORDS.test(text)) yield text;
  for (const child of Object.values(node)) yield* proseIn(child);
}

const find = (code, lang) => [...proseIn(parseAst(code, { lang }))];

test("the search finds words in strings, templates and markup", () => {
  const code = 'say("Play", `Round ${n}`, <p>well done</p>, "click", new Error("No such thing"))';
  expect(find(code, "tsx")).toEqual(["Play", "Round ", "Well done"]);
});

test("every word that a player reads is in the catalogue", () => {
  const files = readdirSync("src", { recursive: true })
    .map((path) => `src/${path.replaceAll(sep, "/")}`)
    .filter((path) => /\.tsx?$/.test(path) && !NOT_CHECKED.test(path));
  expect(files.length).toBeGreaterThan(200);
  const found = files.flatMap((path) =>
    find(readFileSync(path, "utf8"), path.split(".").at(-1)).map((text) => `${path}: ${text}`),
  );
  expect(found).toEqual([]);
});
