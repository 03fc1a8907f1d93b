import { expect, onTestFinished, test } from "vitest";
import { CodeSchema, NameSchema, parseMessage, RequestSchema } from "../../src/online/protocol";
import { readRefusal, Refusal, valueIn } from "../../src/online/refusal";
import { refusalWords } from "../../src/words/refusals";

const overTheWire = (value) => JSON.parse(JSON.stringify(value));

function refusalOf(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
}

test("every refusal arrives with its code, status and sentence, though no words travel", () => {
  for (const [code, words] of Object.entries(refusalWords)) {
    const parameters = typeof words === "string" ? [] : [7, 9].slice(0, words.length);
    const sent = new Refusal(code, ...parameters);
    const answer = overTheWire(sent.asAnswer());
    expect(answer).toEqual({ refusal: { code, parameters } });
    expect(refusalOf(() => valueIn(answer))).toMatchObject({ code, status: sent.status, message: sent.message });
    for (const parameter of parameters) expect(sent.message).toContain(String(parameter));
    expect(sent.message).toMatch(/^[A-Z].*\.$/);
  }
});

test("the sentence comes from the catalogue of the side that receives the refusal", () => {
  const data = overTheWire(new Refusal("roomFull", 50).toData());
  const english = refusalWords.roomFull;
  onTestFinished(() => void (refusalWords.roomFull = english));
  refusalWords.roomFull = (limit) => `Der Raum ist mit ${limit} Spielern voll.`;
  expect(readRefusal(data).message).toBe("Der Raum ist mit 50 Spielern voll.");
});

test("an answer without a known code means another version if its status says so, and otherwise a fault that may pass", () => {
  for (const data of [null, "Bad gateway", { message: "No" }, { code: "constructor", parameters: [] }]) {
    expect(readRefusal(data, 426)).toMatchObject({ code: "otherVersion", isTemporary: false });
    expect(readRefusal(data, 400)).toMatchObject({ code: "unreachable", isTemporary: true });
  }
});

test.for([
  [NameSchema, " ", "nameMissing", "Type a name"],
  [NameSchema, "x".repeat(25), "nameTooLong", "up to 24 characters"],
  [NameSchema, 5, "badMessage", "not one that IceJump sends"],
  [CodeSchema, "ab", "badCode", "3 to 24 letters"],
  [RequestSchema, { type: "find", code: "?" }, "badCode", "3 to 24 letters"],
  [RequestSchema, { type: "other" }, "badMessage", "not one that IceJump sends"],
])("a message that fails its schema is refused with a code: %#", ([schema, message, code, words]) => {
  expect(refusalOf(() => parseMessage(schema, message))).toMatchObject({
    code,
    message: expect.stringContaining(words),
  });
});
