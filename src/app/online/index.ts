import type { Recording } from "../../recording/recording";
import type { OpenBoard } from "../../ui/online/boards";
import { showDismissal } from "../../ui/online/entrance";
import { SERVER_URL } from "../../ui/site";
import type { App } from "../app";
import type { Options } from "../options";
import type { ReplayLauncher } from "../replay-launcher";
import { Boards } from "./boards";
import { Rooms } from "./rooms";

interface OnlineActions {
  openFriends(): void;
  openBoards: OpenBoard;
  post(recording: Recording): unknown;
  /** At the start: follows a room's link, takes a seat again after a reload, and posts what has been waiting. */
  resume(options: Options): void;
}

export function createOnlineActions(app: App, launcher: ReplayLauncher): OnlineActions {
  const serverUrl = new URL(SERVER_URL, location.href).href;
  const boards = new Boards(app, launcher, serverUrl);
  const rooms = new Rooms(app, serverUrl);
  return {
    openFriends: () => rooms.open(() => boards.open()),
    openBoards: (level) => boards.open(level),
    post: (recording) => boards.post(recording),
    resume(options) {
      if (!SERVER_URL) return showDismissal({ message: "This copy of IceJump has no server, so it has no rooms." });
      rooms.resume(options);
      void boards.postWaiting();
    },
  };
}
