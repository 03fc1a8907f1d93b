import { expireAllowances } from "../boards/allowance";
import { postRun } from "../boards/post";
import { readBoard, readRecordingOf } from "../boards/read";
import { testWrite } from "../database/health";
import { addLink, describeLink, readLink } from "../links/store";
import { deletePlayer, expireDeletions } from "../players/erase";
import { allKeysOf } from "../players/keys";
import { checkRoomName, readName, renamePlayer } from "../players/names";
import { readLeague } from "../rooms/league";
import { expireRooms, findErasedRooms, insertRoom, loadRoom, saveRoom } from "../rooms/store";
import { setVote } from "../shelf/cast-vote";
import { publishLevel, withdrawLevel } from "../shelf/publish";
import { readLevel, readShelf } from "../shelf/read";

/** All that a server does with its database. Each takes the database, and then plain data. */
export const OPERATIONS = {
  readBoard,
  readRecordingOf,
  postRun,
  addLink,
  describeLink,
  readLink,
  readShelf,
  readLevel,
  publishLevel,
  withdrawLevel,
  setVote,
  allKeysOf,
  readName,
  renamePlayer,
  checkRoomName,
  deletePlayer,
  loadRoom,
  insertRoom,
  saveRoom,
  findErasedRooms,
  readLeague,
  expireRooms,
  expireAllowances,
  expireDeletions,
  testWrite,
};

type Operations = typeof OPERATIONS;
export type OperationName = keyof Operations;
export type ArgumentsOf<Name extends OperationName> =
  Parameters<Operations[Name]> extends [unknown, ...infer Rest] ? Rest : never;
export type ResultOf<Name extends OperationName> = Awaited<ReturnType<Operations[Name]>>;
