import { button, showDialog } from "../dialogs/dialog";
import { nameField, onEnter } from "../dialogs/fields";
import { element } from "../dom";
import type { RefusalCode } from "../../online/refusal";
import { StatusLine } from "./parts";

/** Rejects with the reason. A null code makes a new room. */
type JoinRoom = (code: string | null, name: string) => Promise<void>;

interface EntranceActions {
  join: JoinRoom;
  playOnOneDevice(): void;
  openBoards(): void;
}

/** Every way to play with others. */
export function showEntrance(knownName: string, { join, playOnOneDevice, openBoards }: EntranceActions): void {
  const name = nameField(knownName);
  const code = element("input", {
    type: "text",
    ariaLabel: "Room code",
    placeholder: "Room code",
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: false,
  });
  const status = new StatusLine();
  const enter = (): unknown => status.follow("Joining…", () => join(code.value, name.input.value));
  const make = (): unknown => status.follow("Making a room…", () => join(null, name.input.value));
  onEnter(code, enter);
  showDialog(
    "Friends",
    "entrance",
    element("p", {}, "Race up to 50 friends live, each on their own device."),
    name.row,
    element("div", { className: "actions" }, button("Make a room", make, { className: "primary" })),
    element("div", { className: "actions" }, code, button("Join", enter)),
    status.root,
    element("div", { className: "actions" }, button("2 players here", playOnOneDevice), button("Boards", openBoards)),
  );
}

interface Invitation {
  code: string;
  name: string;
  exists(): Promise<boolean>;
  /** `mayCreate` is true once the player has been told that there is no such room. */
  join(name: string, mayCreate: boolean): Promise<void>;
}

/** Offers to join the room that a link names. */
export function showInvitation({ code, name: knownName, exists, join }: Invitation): void {
  const name = nameField(knownName);
  const status = new StatusLine();
  const words = element("p", {});
  /** Null until the server has said. */
  let isNew: boolean | null = null;
  async function look(): Promise<void> {
    isNew = !(await exists());
    words.textContent = isNew
      ? "There is no such room yet. Joining makes a new one, with you as its host."
      : "You are invited to race in this room.";
  }
  const looked = status.follow("Looking for the room…", look);
  async function enter(): Promise<void> {
    await looked;
    await status.follow("Joining…", async () => {
      const isTold = isNew !== null;
      if (!isTold) await look();
      if (isTold || !isNew) await join(name.input.value, isNew!);
    });
  }
  onEnter(name.input, enter);
  const joinButton = button("Join", enter, { className: "primary", autofocus: knownName !== "" });
  showDialog(
    "A room",
    "entrance",
    element("p", { className: "claim" }, element("b", { className: "code" }, code)),
    words,
    name.row,
    status.root,
    element("div", { className: "actions" }, joinButton),
  );
}

/** Why the player is not, or no longer, in a room. */
export function showDismissal({ message, code }: { message: string; code?: RefusalCode }): void {
  const status = new StatusLine();
  status.say(message, false, code === "otherVersion");
  showDialog("Room", "", status.root);
}
