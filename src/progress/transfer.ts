import * as v from "valibot";
import { FileError, jsonFile, readJsonFile } from "../files/json-file";
import { saveFileWords } from "../words/save-file";
import { merge } from "./merge";
import { checkSave } from "./read-save";
import { fitInto, recordingId, RECORDINGS_BUDGET } from "./recording-store";
import { recordingsIn } from "./records";
import { hasRoomToReceive } from "./reserve";
import { createSave, type Settings } from "./save";
import type { Store } from "./store";

const LIMIT_MEGABYTES = 10;
const THIS_DEVICE_ONLY = ["askedName", "offeredCopy", "nameOnBoards"];

const FileSchema = v.object({
  game: v.literal("IceJump"),
  save: v.looseObject({}),
  tapes: v.fallback(v.nullable(v.record(v.string(), v.unknown())), null),
});

/** Everything that the game keeps, as one file. Throws a `FileError` if the stored save cannot be read here. */
export function exportSave(store: Store): File {
  store.refresh();
  if (store.isNewer) throw new FileError(saveFileWords.cannotExportNewer);
  const recordings = recordingsIn(store.save).map((id) => [id, store.recordings.get(id)]);
  return jsonFile("icejump-save.json", {
    game: "IceJump",
    save: store.save,
    tapes: Object.fromEntries(recordings.filter(([, text]) => text)),
  });
}

export interface ImportReport {
  isStored: boolean;
  /** Some of the file could not be read. The rest was merged. */
  isDamaged: boolean;
  /** Recordings and received levels that there was no room for. */
  leftOut: number;
  /** The file's settings, where they differ from this device's. They are not applied. */
  settings: Partial<Settings>;
}

/** Merges a file into the save. Throws a `FileError`, and then changes nothing. */
export async function importSave(file: File, store: Store): Promise<ImportReport> {
  const read = v.safeParse(FileSchema, await readJsonFile(file, LIMIT_MEGABYTES));
  if (!read.success) throw new FileError(saveFileWords.notASave(file.name));
  const { save, fault } = checkSave(read.output.save);
  if (fault === "newer") throw new FileError(saveFileWords.newer(file.name));
  const all = Object.entries(read.output.tapes ?? {});
  const texts = new Map(
    all.flatMap(([id, text]) => (typeof text === "string" && recordingId(text) === id ? [[id, text]] : [])),
  );

  // The file's recordings get the room that is left, so that none of them pushes out one that is here.
  store.refresh();
  const { recordings } = store;
  const wanted = recordingsIn(merge(store.save, save));
  const room = wanted.reduce((left, id) => left - recordings.lengthOf(id), RECORDINGS_BUDGET);
  const arriving = wanted.filter((id) => texts.has(id) && recordings.get(id) === null);
  const fitting = fitInto(room, arriving, (id) => texts.get(id)!.length);
  for (const id of fitting) recordings.offer(texts.get(id)!);

  const newLevels = Object.keys(save.received).filter((key) => save.received[key]!.text && !store.save.received[key]);
  const { received, ...rest } = save;
  const isStored = store.add({ ...rest, received: {} });
  // Received levels come last, so that they take no room from the file's records and drafts.
  const hasRoom = hasRoomToReceive(store, JSON.stringify(received).length);
  if (!hasRoom) for (const key of newLevels) delete received[key];
  store.add(createSave({ received }));
  const differing = Object.entries(read.output.save.settings ? save.settings : {}).filter(
    ([key, value]) =>
      !THIS_DEVICE_ONLY.includes(key) && JSON.stringify(value) !== JSON.stringify(store.save.settings[key]),
  );
  return {
    isStored,
    isDamaged: fault !== null || !read.output.tapes || texts.size < all.length,
    leftOut: arriving.length - fitting.length + (hasRoom ? 0 : newLevels.length),
    settings: Object.fromEntries(differing),
  };
}
