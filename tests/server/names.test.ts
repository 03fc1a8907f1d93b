import { allLocales } from "@faker-js/faker";
import { expect, test } from "vitest";
import { record } from "../../scripts/record";
import { readRecording } from "../../src/games/recordings";
import { stack } from "../../src/games/stack/rules";
import { NameSchema, parseMessage } from "../../src/online/protocol";
import { readSave } from "../../src/progress/read-save";
import { writeRecording } from "../../src/recording/write";
import { isRude } from "../../src/server/names/filter";
import { isSameName, lookOf } from "../../src/server/names/look-alike";

const FAMILY = "👨‍👩‍👧‍👦";

test.for(["🐧".repeat(24), FAMILY.repeat(24), "🇸🇪".repeat(24), "e\u0301".repeat(24), "कृष्णमूर्ति श्रीनिवासन् अय्यर"])(
  "a name of up to 24 characters, as people count them, is whole on a server, in a save and in a link: %s",
  (name) => {
    expect(parseMessage(NameSchema, name)).toBe(name);
    expect(readSave(JSON.stringify({ version: 3, settings: { name } }))).toMatchObject({
      save: { settings: { name } },
    });
    const run = record(stack, "one", ({ tick }) => tick === 10);
    expect(readRecording(writeRecording({ ...run, name })).name).toBe(name);
  },
);

test.for(["x".repeat(25), "🐧".repeat(25), `Z${"\u0301".repeat(20)}`, "x".repeat(100_000)])(
  "a longer name, or a pile of accents, is refused (%#)",
  (name) => expect(() => parseMessage(NameSchema, name)).toThrow("up to 24 characters"),
);

test.for(["\u2800", "\u2800 \u2800", "\u3164", "\uffa0", "\u200b\n", "\u{1d159}", "\u0301", "\u{e0041}", "\ue000"])(
  "a name that looks blank is refused (%#)",
  (name) => expect(() => parseMessage(NameSchema, name)).toThrow("Type a name"),
);

test.for([
  ["Paul", "P\u0430ul", true],
  ["BOB", "\u0412\u041e\u0412", true],
  ["Bob", "B0b", true],
  ["Alice", "AIice", true],
  ["ALICE", "\u0410lice", true],
  ["Ian", "lan", true],
  ["Tom", "Torn", true],
  ["Ann", "𝐀𝐧𝐧\u2800", true],
  ["Ann Lee", "annlee", true],
  ["Zoë", "Zoe\u0308", true],
  ["Ian", "Lan", false],
  ["Kai", "Kal", false],
  ["Sami", "Sam1", false],
  ["José", "Jose", false],
  ["🐧", "🐟", false],
])("whether %s and %s are one name: %s", ([a, b, isSame]) => {
  expect([isSameName(lookOf(a), lookOf(b)), isSameName(lookOf(b), lookOf(a))]).toEqual([isSame, isSame]);
});

test("obscene names are refused in their usual disguises, and in other languages", () => {
  const names = `fuck|FUCK YOU|f u c k|f.u.c.k|fuuuck|f*ck|Fück|ｆｕｃｋ|fu\u200bck|fu\u0441k|xXfuckXx|sh1t|$hit|shithead|Bullshit
    |a$$hole|Dumbass|BigDick|suck my dick|b1tch|Bitch69|p3n1s|wanker|Ann is a slut|Hitler|🖕|hijo de puta|putain
    |Hurensohn|caralho|orospu|блядь|傻逼|ちんこ`;
  expect(names.split(/\s*\|/).filter((name) => !isRude(name))).toEqual([]);
});

test("real names pass, also with an initial or a number", () => {
  const names = `Analise|Dick Van Dyke|Scunthorpe|Cassandra|Hancock|Cockburn|Harshit|Shital|Yamashita|Pornchai|Fukuda
    |Phuc Nguyen|Bích Ngọc|Assunta|Titus|Cummings|Ana L.|Anu S|Sam 2|Class 7|Player 1|Big screen|Ms Lee|🐧`;
  expect(names.split(/\s*\|/).filter(isRude)).toEqual([]);
});

test("of the given names and surnames in all of Faker's languages, only those that are rude words are refused", () => {
  const flatten = (value) => (typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(flatten));
  const names = new Set(
    Object.values(allLocales).flatMap(({ person }) => flatten([person?.first_name, person?.last_name])),
  );
  expect(names.size).toBeGreaterThan(30_000);
  expect([...names].filter(isRude)).toEqual(["Anal", "MikešićMerda"]);
});
