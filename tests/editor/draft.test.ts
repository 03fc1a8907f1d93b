import { expect, test } from "vitest";
import { record } from "../../scripts/record";
import { deleteDraft, Draft, listDrafts } from "../../src/features/editor/draft";
import { distinctNames, freeTitle } from "../../src/features/editor/titles";
import { stack } from "../../src/games/stack/rules";
import { fromJson, toJson } from "../../src/games/level-file";
import { climb } from "../../src/games/climb/rules";
import { verify } from "../../src/games/recordings";
import { createSave } from "../../src/progress/save";
import { rememberAsOwn } from "../../src/progress/stored-runs";
import { exportSave, importSave } from "../../src/progress/transfer";
import { STACK_LEVEL } from "../games/levels";
import { lostAt } from "../activity/play";
import { open } from "../progress/storage";

const begin = (store) => new Draft(store, { mode: "stack", level: STACK_LEVEL, run: null });
const titles = (store) => listDrafts(store).map(({ made }) => made.level.title);
const retitle = (draft, title) => draft.change((level) => (level.title = title));
function reopen(store) {
  const [{ id, made }] = listDrafts(store);
  return new Draft(store, made, id);
}
const addLargeDraft = (store) => store.add(createSave({ drafts: { large: { date: 0, text: " ".repeat(999_990) } } }));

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

test("the first edit upgrades a draft of version 1, and its ghost still plays to the same end", () => {
  const { store } = open();
  const draft = begin(store);
  draft.offerRun(record(stack, "", () => false, { level: STACK_LEVEL }));
  retitle(draft, STACK_LEVEL.title);
  expect([draft.now.level.version, draft.canStep(-1)], "after a change of nothing").toEqual([1, false]);
  retitle(draft, "New");
  const { level, run } = reopen(store).now;
  expect([level, run.setup.level]).toMatchObject(Array(2).fill({ version: 2, ruleset: 2 }));
  expect(verify(run).end.outcome).toBe("finished");
});

test("a change that finishes a step is undone with it", () => {
  const draft = begin(open().store);
  retitle(draft, "Half");
  draft.change((level) => (level.title = "Whole"), true);
  expect([-1, 1].map((by) => (draft.step(by), draft.now.level.title))).toEqual([STACK_LEVEL.title, "Whole"]);
});

test("drafts are listed under distinct names, which fit in a title", () => {
  expect(distinctNames(["Up", "Up 2", " ", "Up", ""])).toEqual(["Up 3", "Up 2", "No title 2", "Up", "No title"]);
  const long = `${"x".repeat(37)}🐧x`;
  expect(freeTitle(long, [long])).toBe(`${"x".repeat(37)} 2`);
});

test("drafts travel with the save, and an old export does not bring a deleted one back", async () => {
  const [here, there] = [open().store, open().store];
  const draft = begin(here);
  draft.save();
  const file = exportSave(here);
  deleteDraft(here, draft.id);
  for (const store of [here, there]) await importSave(file, store);
  expect([titles(here), titles(there)]).toEqual([[], [STACK_LEVEL.title]]);
});

test("a draft that there is no room for says so, and costs no other", () => {
  const { store } = open();
  addLargeDraft(store);
  const draft = begin(store);
  draft.save();
  expect([draft.isStored, Object.keys(store.save.drafts)]).toEqual([false, ["large"]]);
});

test("after an import that passes the limit, edits are still stored", async () => {
  const [{ store, storage }, other] = [open(), open().store];
  begin(store).save();
  addLargeDraft(other);
  await importSave(exportSave(other), store);
  const draft = reopen(store);
  retitle(draft, "Edited");
  expect([draft.isStored, titles(open(storage).store)]).toEqual([true, ["Edited"]]);
});

test("edits in one tab after another, or on one device after another, stay one draft", async () => {
  const [{ store, storage }, other] = [open(), open().store];
  retitle(begin(store), "a");
  const old = exportSave(store);
  const second = reopen(open(storage).store);
  retitle(second, "b");
  await importSave(exportSave(store), other);
  retitle(reopen(other), "c");
  for (const file of [exportSave(other), old]) await importSave(file, store);
  expect([titles(store), second.isForked]).toEqual([["c"], false]);
});

test("two tabs that edit one draft make two drafts, and the later one is told", () => {
  const { store, storage } = open();
  const first = begin(store);
  first.save();
  const second = reopen(open(storage).store);
  retitle(second, "second");
  retitle(first, "first");
  expect([titles(open(storage).store).sort(), first.isForked]).toEqual([["first", "second"], true]);
});

test("opening a draft in a second tab does not fork it", () => {
  const { store, storage } = open();
  const first = begin(store);
  first.save();
  reopen(open(storage).store).save();
  retitle(first, "first");
  expect([titles(store), first.isForked]).toEqual([["first"], false]);
});

test("deleting spares a version that the list had not shown, and can be taken back", () => {
  const { store, storage } = open();
  const draft = begin(store);
  draft.save();
  const other = open(storage).store;
  const [{ id }] = listDrafts(other);
  retitle(draft, "later");
  deleteDraft(other, id);
  const seen = [titles(other)];
  const restore = deleteDraft(other, draft.id);
  seen.push(titles(open(storage).store));
  restore();
  expect([...seen, titles(open(storage).store)]).toEqual([["later"], [], ["later"]]);
});

test("a finish stays the ghost when a fall has more points", () => {
  const platforms = [2, 4, 6].map((y) => ({ x: 0, y, width: 9 }));
  const level = fromJson({ version: 1, title: "Up", finish: 7, platforms }).level;
  const finish = record(climb, "", () => false, { level, play: () => 0 });
  const fall = { ...finish, ticks: 60, score: finish.score + 19 };
  const ghosts = [
    [finish, fall],
    [fall, finish],
  ].map((runs) => {
    const draft = new Draft(open().store, { mode: "climb", level, run: null });
    for (const run of runs) draft.offerRun(run);
    return verify(draft.now.run).end.outcome;
  });
  expect(ghosts).toEqual(["finished", "finished"]);
});

test("a file's ghost stays its maker's until the opener plays better", () => {
  const { store } = open();
  const runOf = (score, name) => lostAt(score, "", { level: STACK_LEVEL, name });
  const openFile = (run) => Draft.fromFile(store, fromJson(toJson({ level: STACK_LEVEL, run })));
  const draft = openFile(runOf(1, "Bob"));
  draft.save();
  const names = [0, 1, 2].map((score) => (draft.offerRun(runOf(score, "Ann")), reopen(store).now.run.name));
  expect(names).toEqual(["Bob", "Bob", ""]);

  rememberAsOwn(store, runOf(2, ""));
  expect([runOf(1, ""), runOf(2, "Ann")].map((run) => openFile(run).now.run.name)).toEqual(["A friend", ""]);
});

test("a finish of the player's own can be published, though somebody else's better run stays the ghost", () => {
  const blocks = [1, -1].map((side) => ({ side, speed: 4, width: 1.4 }));
  const level = { version: 2, ruleset: 2, title: "Two", blocks };
  const finish = lostAt(Infinity, "", { level });
  const draft = new Draft(open().store, { mode: "stack", level, run: { ...finish, name: "Ann" } });
  draft.offerRun(lostAt(1, "", { level }));
  expect(draft.runToPublish).toBe(null);
  draft.offerRun(finish);
  draft.change((copy) => (copy.title = "Renamed"));
  expect([draft.now.run.name, draft.runToPublish]).toMatchObject([
    "Ann",
    { name: "", setup: { level: { title: "Renamed" } } },
  ]);
  draft.change((copy) => (copy.blocks[0].speed = 5));
  expect(draft.runToPublish).toBe(null);
});
