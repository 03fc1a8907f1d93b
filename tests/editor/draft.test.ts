import { expect, test } from "vitest";
import { record } from "../../scripts/record";
import { Draft, listDrafts, writeDraft } from "../../src/features/editor/draft";
import { stack } from "../../src/games/stack/rules";
import { exportSave, importSave } from "../../src/progress/transfer";
import { STACK_LEVEL } from "../games/levels";
import { open } from "../progress/storage";

const begin = (store) => new Draft(store, { mode: "stack", level: STACK_LEVEL, run: null });
const titles = (store) => listDrafts(store).map(({ made }) => made.level.title);

test("changes are undone and redone, a refused one leaves no trace, and the latest is kept", () => {
  const { store, storage } = open();
  const draft = begin(store);
  for (const title of ["a", "b"]) draft.change((level) => (level.title = title));
  expect(() => draft.change((level) => (level.blocks = []))).toThrow("“blocks”");
  const seen = [-1, -1, -1, 1].map((by) => (draft.step(by), draft.now.level.title));
  expect(seen).toEqual(["a", STACK_LEVEL.title, STACK_LEVEL.title, "a"]);
  draft.change((level) => (level.title = "c"));
  expect([draft.canStep(1), titles(open(storage).store)]).toEqual([false, ["c"]]);
});

test("the maker's run outlasts a new title, but not a new block", () => {
  const draft = begin(open().store);
  draft.offerRun(record(stack, "", () => false, { level: STACK_LEVEL }));
  draft.change((level) => (level.title = "New"));
  expect(draft.now.run).toMatchObject({ score: 3, setup: { level: { title: "New" } } });
  draft.change((level) => level.blocks.pop());
  expect(draft.now.run).toBeNull();
});

test("drafts travel with the save, and an old export does not bring a deleted one back", async () => {
  const [here, there] = [open().store, open().store];
  const draft = begin(here);
  draft.save();
  const file = exportSave(here);
  writeDraft(here, draft.id, "");
  for (const store of [here, there]) await importSave(file, store);
  expect([titles(here), titles(there)]).toEqual([[], [STACK_LEVEL.title]]);
});

test("a draft that there is no room for says so, and costs no other", () => {
  const { store } = open();
  writeDraft(store, "large", " ".repeat(999_990));
  const draft = begin(store);
  draft.save();
  expect([draft.isStored, Object.keys(store.save.drafts)]).toEqual([false, ["large"]]);
});
