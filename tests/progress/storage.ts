import { randomId } from "../../src/activity/random-id";
import { stack } from "../../src/games/stack/rules";
import { createSave } from "../../src/progress/save";
import { MAIN_KEY } from "../../src/progress/storage-parts";
import { Store } from "../../src/progress/store";
import { currentRuleset } from "../../src/simulation/rules";

export const CURRENT = currentRuleset(stack).id;

/** A stand-in for localStorage. While it is `full`, it takes nothing. */
export function storageWith(text) {
  const items = new Map(text === undefined ? [] : [[MAIN_KEY, text]]);
  return {
    items,
    full: false,
    getItem: (key) => items.get(key) ?? null,
    setItem(key, value) {
      if (this.full) throw new Error("full");
      items.set(key, value);
    },
    removeItem: (key) => void items.delete(key),
  };
}

/** Opens a tab. */
export function open(storage = storageWith()) {
  const said = [];
  const store = new Store(
    () => storage,
    (message) => said.push(message),
  );
  return { store, said, storage };
}

const fishEarnings = (fish) => ({ mode: "stack", counts: {}, fish, advanced: [], finished: [] });

export function addFish(store, fish) {
  store.claimCounter();
  store.add(createSave(), fishEarnings(fish));
}

/** Stores a run of Stack. Its recording's text is made up. */
export function addRun(store, score, { text = `run ${randomId()}`, day, ruleset = CURRENT, date = Date.now() } = {}) {
  const entry = { id: randomId(), score, date, recording: store.recordings.offer(text) };
  const records = { runs: [entry], peaks: { blocks: score }, dailies: day ? { [day]: entry } : {} };
  store.claimCounter();
  store.add(createSave({ records: { [ruleset]: { stack: records } } }), {
    ...fishEarnings(0),
    counts: { runs: 1, blocks: score },
  });
  return { ...entry, text, day, ruleset };
}

export function addFriend(store, text, date = Date.now()) {
  const recording = store.recordings.offer(text);
  const friend = { id: recording, mode: "stack", ruleset: CURRENT, seed: "", name: "", score: 1, date, recording };
  store.add(createSave({ friends: [friend] }));
  return recording;
}

export const stackRecords = (store) => store.save.records[CURRENT].stack;
