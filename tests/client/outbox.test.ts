import { expect, test } from "vitest";
import { ensureKey, keysOf } from "../../src/client/identity";
import { Outbox } from "../../src/client/outbox";
import { Refusal } from "../../src/online/protocol";
import { exportSave, importSave } from "../../src/progress/transfer";
import { open, storageWith } from "../progress/storage";

test("a run waits through visits and temporary refusals, and goes when it is taken or refused for good", async () => {
  const storage = storageWith();
  for (const run of ["a", "b", "a"]) new Outbox(() => storage, "out").add(run);
  const outbox = new Outbox(() => storage, "out");
  const refuse = (status) =>
    expect(outbox.send("a", () => Promise.reject(new Refusal("No", status)))).rejects.toThrow("No");
  for (const status of [503, 429, 426, 409, 403]) await refuse(status);
  expect(outbox.waiting).toEqual(["a", "b"]);
  await refuse(400);
  await outbox.send("b", async () => {});
  expect(storage.items.size).toBe(0);
});

test("with the storage full, a run waits for as long as the visit", () => {
  const storage = Object.assign(storageWith(), { full: true });
  const outbox = new Outbox(() => storage, "out");
  expect([outbox.add("a"), outbox.waiting]).toEqual([false, ["a"]]);
});

test("a key is made when first needed and travels with the save, and the older of two is used", async () => {
  const [old, fresh] = [open().store, open().store];
  expect(keysOf(old.save)).toEqual([]);
  const key = ensureKey(old);
  old.save.secrets[key]--;
  const second = ensureKey(fresh);
  await importSave(exportSave(old), fresh);
  expect([ensureKey(fresh), keysOf(fresh.save)]).toEqual([key, [key, second]]);
});
