import { expireAllowances } from "../boards/allowance";
import { postRun } from "../boards/post";
import { readBoard, readRecordingOf } from "../boards/read";
import { deletePlayer } from "../boards/remove";
import { testWrite } from "../database/health";
import { expireRooms, insertRoom, loadRoom, readLeague, saveRoom } from "../rooms/store";

/** All that a server does with its database. Each takes the database, and then plain data. */
export const OPERATIONS = {
  readBoard,
  readRecordingOf,
  postRun,
  deletePlayer,
  loadRoom,
  insertRoom,
  saveRoom,
  readLeague,
  expireRooms,
  expireAllowances,
  testWrite,
};

type Operations = typeof OPERATIONS;
export type OperationName = keyof Operations;
export type ArgumentsOf<Name extends OperationName> =
  Parameters<Operations[Name]> extends [unknown, ...infer Rest] ? Rest : never;
export type ResultOf<Name extends OperationName> = Awaited<ReturnType<Operations[Name]>>;
