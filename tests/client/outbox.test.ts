import { expect, test } from "vitest";
import { credentialOf, ensureCredential } from "../../src/client/identity";
import { Outbox } from "../../src/client/outbox";
import { Refusal } from "../../src/online/refusal";
import { exportSave, importSave } from "../../src/progress/transfer";
import { open, storageWith } from "../progress/storage";

test("a run waits through visits and temporary refusals, and goes when it is taken or refused for good", async () => {
  const storage = storageWith();
  for (const run of ["a", "b", "a"]) new Outbox(() => storage, "out").add(run);
  const outbox = new Outbox(() => storage, "out");
  const refuse = (code) =>
    expect(outbox.send("a", () => Promise.reject(new Refusal(code)))).rejects.toMatchObject({ code });
  for (const code of [
    "unreachable",
    "tooManyPosts",
    "otherVersion",
    "nameTaken",
    "nameRude",
    "nameMissing",
    "otherSite",
  ])
    await refuse(code);
  expect(outbox.waiting).toEqual(["a", "b"]);
  await refuse("runCopied");
  await outbox.send("b", async () => {});
  expect(storage.items.size).toBe(0);
});

test("with the storage full, a run waits for as long as the visit", () => {
  const storage = Object.assign(storageWith(), { full: true });
  const outbox = new Outbox(() => storage, "out");
  expect([outbox.add("a"), outbox.waiting]).toEqual([false, ["a"]]);
});

test("a key is made when first needed and travels with the save, and the older of two comes first", async () => {
  const [old, fresh] = [open().store, open().store];
  expect(credentialOf(old.save)).toBe("");
  const key = ensureCredential(old);
  old.save.secrets[key]--;
  const second = ensureCredential(fresh);
  await importSave(exportSave(old), fresh);
  expect(ensureCredential(fresh)).toBe(`${key},${second}`);
});
