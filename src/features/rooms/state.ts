import type { Request, RoomView } from "../../online/protocol";

/** The room as this player now knows it. `isSeated` is false while the connection is lost. */
export interface RoomState {
  room: RoomView;
  seat: number;
  isSeated: boolean;
}

/** Asks the room for a change, shows any refusal in the lobby, and says whether the room took it. */
export type Ask = (request: Request) => Promise<boolean>;
