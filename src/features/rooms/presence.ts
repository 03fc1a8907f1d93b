import { createNanoEvents, type Emitter } from "nanoevents";

/** All that the first download knows of rooms: whether the player is in one. */
export class Presence {
  readonly events: Emitter<{ change(): void }> = createNanoEvents();
  isInRoom: boolean = false;

  set(isInRoom: boolean): void {
    this.isInRoom = isInRoom;
    this.events.emit("change");
  }
}
