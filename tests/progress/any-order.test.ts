// oxlint-disable vitest/no-standalone-expect -- the test calls the methods of Tab, which check each step
import { createNanoEvents } from "nanoevents";
import { expect, test } from "vitest";
import { deleteDraft, Draft, listDrafts } from "../../src/features/editor/draft";
import { PRESENTATIONS } from "../../src/games/presentations";
import { readRecording } from "../../src/games/recordings";
import { stack } from "../../src/games/stack/rules";
import { buy, CHARACTERS, fishOf } from "../../src/progress/characters";
import { totalOf } from "../../src/progress/counts";
import { Progress } from "../../src/progress/progress";
import { recordsOf, totalsOf } from "../../src/progress/records";
import { exportSave, importSave } from "../../src/progress/transfer";
import { createSetup } from "../../src/simulation/setup";
import { STACK_LEVEL } from "../games/levels";
import { fc } from "../seeded";
import { CURRENT, open, storageWith } from "./storage";

// Three devices, two of them with two tabs. `truth` is what the players really did, whatever any save says.

const DEVICE_OF_TAB = [0, 0, 1, 1, 2];
const DAYS = ["2027-01-02", "2027-01-03", "2027-02-03"];

/** A tab with the real store, progress and drafts. Its runs are made up, since playing them would take too long. */
class Tab {
  /** While it is a map, the tab's writes wait in it, unseen by other tabs. */
  delayed = null;
  draft = null;

  constructor(storage, truth) {
    Object.assign(this, { storage, truth });
    this.store = open({
      getItem: (key) => this.delayed?.get(key) ?? storage.getItem(key),
      setItem: (key, text) =>
        this.delayed && !storage.full ? this.delayed.set(key, text) : storage.setItem(key, text),
      removeItem: storage.removeItem,
    }).store;
    this.flow = { events: createNanoEvents(), rules: stack };
    this.layOut(null);
    const progress = new Progress(this.flow, this.store, PRESENTATIONS);
    progress.events.on("earned", ({ missions }) => (truth.missions += missions.length));
  }

  layOut(day) {
    const date = this.truth.runs.length;
    const player = { score: 0, tally: { blocks: 0, perfects: 0, fish: 0 } };
    const setup = createSetup(CURRENT, { seed: `run ${date}` });
    const run = { players: [player], tick: 1, endedAt: Infinity, outcome: "playing" };
    this.truth.runs.push({ player, day, seed: setup.seed });
    this.flow.run = run;
    this.flow.attempt = {
      id: `run ${date}`,
      date,
      run,
      counts: true,
      earns: true,
      isPlayed: false,
      countedScore: 0,
      eligibility: { daily: day },
      timeline: { rules: stack, setup },
      recording: () => ({ mode: "stack", setup, log: [], ticks: run.tick, score: player.score, name: "" }),
    };
  }

  end() {
    this.flow.events.emit("beforeRunEnds");
  }

  begin({ day }) {
    this.end();
    this.layOut(day);
    this.flow.events.emit("run");
  }

  playAndPause({ amount }) {
    const { attempt, run } = this.flow;
    const [player] = run.players;
    this.store.refresh();
    const before = fishOf(this.store.save);
    player.score = player.tally.blocks += amount;
    player.tally.perfects += amount >> 1;
    player.tally.fish += 3 * amount;
    run.tick += amount;
    Object.assign(attempt, { isPlayed: true, countedScore: player.score });
    this.flow.events.emit("screen", "paused");
    // The fish that were caught show at once, with up to two missions' pay.
    expect([0, 10, 20]).toContain(fishOf(this.store.save) - before - 3 * amount);
  }

  buy({ pick }) {
    const { id, price } = Object.values(CHARACTERS)[1 + (pick % 4)];
    this.store.refresh();
    const [before, isOwned] = [fishOf(this.store.save), this.store.save.characters.includes(id)];
    const isBought = !isOwned && before >= price;
    expect([buy(this.store, id), fishOf(this.store.save)]).toEqual([isOwned || isBought, before - isBought * price]);
    if (isBought) this.truth.characters.add(id);
  }

  pickDraft(pick) {
    const drafts = listDrafts(this.store).sort((a, b) => a.made.level.title.localeCompare(b.made.level.title));
    return drafts[pick % (drafts.length + 1)];
  }

  openDraft({ pick }) {
    const { id, made = { mode: "stack", level: STACK_LEVEL, run: null } } = this.pickDraft(pick) ?? {};
    this.draft = new Draft(this.store, made, id);
  }

  edit(action) {
    if (!this.draft) this.openDraft(action);
    const title = `edit ${this.truth.edits++}`;
    this.truth.titles.delete(this.draft.now.level.title);
    this.truth.titles.add(title);
    this.draft.change((level) => (level.title = title));
  }

  deleteDraft({ pick }) {
    const { id, made } = this.pickDraft(pick) ?? {};
    if (!id) return;
    this.truth.titles.delete(made.level.title);
    deleteDraft(this.store, id);
  }

  async import(file) {
    this.store.refresh();
    const before = this.store.save;
    await importSave(file, this.store);
    const { save } = this.store;
    const arrived = save.characters.filter((id) => !before.characters.includes(id));
    // Only a purchase that comes with the file, or one that was too dear for the fish known before, can cost fish.
    const mostSpent =
      priceOf(arrived) + Math.max(0, priceOf(before.characters) - totalOf(before.fish.earnedAtPurchase));
    expect(fishOf(save)).toBeGreaterThanOrEqual(fishOf(before) - mostSpent);
  }

  /** Stores whatever a full storage had refused. */
  flush() {
    this.store.changeSettings({});
  }
}

const priceOf = (ids) => [...ids].reduce((total, id) => total + CHARACTERS[id].price, 0);

/** Two tabs of one device act at the same moment, so that neither sees the other's writes until both are done. */
function race(first, second, action) {
  first.delayed = new Map();
  first[action.first](action);
  second[action.second](action);
  for (const [key, text] of first.delayed) first.storage.setItem(key, text);
  first.delayed = null;
  for (const tab of [second, first]) tab.store.refresh();
}

function expectToHold(store, truth) {
  const { save } = store;
  const runs = truth.runs.filter(({ player }) => player.score > 0);
  const blocks = runs.reduce((total, { player }) => total + player.score, 0);
  const earned = 3 * blocks + 10 * truth.missions;
  expect({ runs: 0, blocks: 0, ...totalsOf(save, "stack") }).toMatchObject({ runs: runs.length, blocks });
  expect([totalOf(save.fish.earned), save.characters]).toEqual([earned, [...truth.characters].sort()]);
  expect(fishOf(save)).toBeGreaterThanOrEqual(earned - priceOf(truth.characters));
  expect(fishOf(save)).toBeLessThanOrEqual(earned - Math.max(0, ...[...truth.characters].map((id) => priceOf([id]))));

  const ranked = runs.toSorted(
    ({ player: a }, { player: b }) => b.score - a.score || b.tally.perfects - a.tally.perfects,
  );
  const records = recordsOf(save, "stack", CURRENT);
  const stored = ({ score, recording }) => [score, readRecording(store.recordings.get(recording)).setup.seed];
  const played = ({ player, seed }) => [player.score, seed];
  expect(records.runs.map(stored)).toEqual(ranked.slice(0, 10).map(played));
  const days = DAYS.filter((day) => runs.some((run) => run.day === day));
  expect(Object.keys(save.days.stack ?? {}).sort()).toEqual(days);
  expect(days.map((day) => stored(records.dailies[day]))).toEqual(
    days.map((day) => played(ranked.find((run) => run.day === day))),
  );
  expect(
    listDrafts(store)
      .map(({ made }) => made.level.title)
      .sort(),
  ).toEqual([...truth.titles].sort());
}

const racing = fc.constantFrom("playAndPause", "playAndPause", "buy", "edit", "deleteDraft", "flush");
const playing = fc.constantFrom("begin", "playAndPause", "playAndPause", "buy");
const editing = fc.constantFrom("openDraft", "edit", "edit", "deleteDraft");
const syncing = fc.constantFrom("race", "race", "export", "import", "import", "fill", "reload");
const actions = fc.record({
  name: fc.oneof(playing, playing, editing, syncing, syncing),
  first: racing,
  second: racing,
  tab: fc.nat(DEVICE_OF_TAB.length - 1),
  amount: fc.integer({ min: 1, max: 15 }),
  day: fc.constantFrom(null, ...DAYS),
  pick: fc.nat(99),
});

test("in any order of play, pauses, purchases, edits, races and imports, nothing is lost or counted twice", async () => {
  const most = { missions: 0, characters: 0, titles: 0 };
  await fc.assert(
    fc.asyncProperty(fc.array(actions, { maxLength: 70, size: "max" }), async (list) => {
      const truth = { runs: [], missions: 0, characters: new Set(), titles: new Set(), edits: 0 };
      const storages = [0, 1, 2].map(() => storageWith());
      const tabs = DEVICE_OF_TAB.map((device) => new Tab(storages[device], truth));
      const files = [exportSave(tabs[0].store)];
      for (const action of list) {
        const { name, pick } = action;
        const tab = tabs[action.tab];
        const neighbour = tabs.find((other) => other !== tab && other.storage === tab.storage);
        if (name === "race") {
          if (neighbour) race(tab, neighbour, action);
        } else if (name === "export") files.push(exportSave(tab.store));
        else if (name === "import") await tab.import(files[pick % files.length]);
        else if (name === "fill") tab.storage.full = !tab.storage.full;
        else if (name !== "reload") tab[name](action);
        else if (!tab.storage.full) {
          tab.end();
          tab.flush();
          tabs[action.tab] = new Tab(tab.storage, truth);
        }
      }

      for (const storage of storages) storage.full = false;
      for (const tab of tabs) tab.end();
      for (const tab of tabs) tab.flush();
      const lastFiles = storages.map((storage) => exportSave(open(storage).store));
      for (const storage of storages) {
        for (const file of [...lastFiles, ...files.slice(1, 2)]) await importSave(file, open(storage).store);
        expectToHold(open(storage).store, truth);
      }
      expect(new Set(storages.map((storage) => fishOf(open(storage).store.save))).size).toBe(1);
      for (const key in most) most[key] = Math.max(most[key], truth[key].size ?? truth[key]);
    }),
    { numRuns: 60 },
  );
  expect(Math.min(...Object.values(most))).toBeGreaterThan(2);
});
