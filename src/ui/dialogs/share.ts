import type { Preferences } from "../../progress/preferences";
import { makeLink } from "../../recording/link";
import { MAX_NAME_LENGTH, type Recording } from "../../recording/recording";
import { writeRecording } from "../../recording/write";
import { copyText } from "../clipboard";
import { element } from "../dom";
import { saveFile } from "../files";
import { notify } from "../notices";
import { siteAddress } from "../site";
import { button, showDialog } from "./dialog";
import { nameField, onEnter } from "./fields";

/** Hands something to the system's share sheet. Says whether there is one that took it, or that the player closed. */
async function toShareSheet(data: ShareData): Promise<boolean> {
  if (!navigator.share) return false;
  return navigator.share(data).then(
    () => true,
    (error: DOMException) => error.name === "AbortError",
  );
}

export async function sendLink(url: string, text: string): Promise<string> {
  if (await toShareSheet({ title: "IceJump", text, url })) return "";
  return (await copyText(url))
    ? "The link is copied."
    : "This page may not use the clipboard. Copy the link from the box.";
}

export interface Sharing {
  recording: Recording;
  /** The text that it came as, if it is a friend's. */
  friendText: string | null;
  /** What goes with the link. */
  message: string;
  picture: Promise<Blob>;
  /** Shown under the buttons. */
  table: readonly HTMLElement[];
}

/** Sends a run's link, and offers its picture. Before the player's first link of their own, it asks for a name. */
export function showShare({ recording, friendText, message, picture, table }: Sharing, preferences: Preferences): void {
  const textNow = (): string | null =>
    friendText ??
    writeRecording({
      ...recording,
      name: preferences.now.name.trim(),
      outfit: preferences.now.outfit,
      character: preferences.now.character,
    });
  if (textNow() === null) return notify("This run is longer than a link can hold.");
  const asksName = friendText === null && preferences.now.name === "" && !preferences.now.askedName;

  const status = element("p", { role: "status" }, asksName ? "Whose run is this? Friends see your name on it." : "");
  const link = element("input", { type: "text", readOnly: true, onfocus: () => link.select() });
  const linkRow = element("label", { hidden: true }, "Link", link);
  const { row: nameRow, input: name } = nameField(preferences.now.name);
  Object.assign(name, { placeholder: "Optional", autofocus: asksName });
  nameRow.hidden = friendText !== null;
  const image = element("img", {
    className: "picture",
    hidden: true,
    onload: () => (image.hidden = false),
    alt: `The end of the run, with its score of ${recording.score}`,
  });
  const showLink = (): string => (link.value = makeLink(siteAddress(), textNow()!, recording.setup.level !== null));
  async function send(): Promise<void> {
    if (asksName) preferences.change({ askedName: true });
    linkRow.hidden = false;
    status.textContent = await sendLink(showLink(), message);
  }
  async function sendPicture(): Promise<void> {
    const file = new File([await picture], `icejump-${recording.score}.png`, { type: "image/png" });
    if (!(await toShareSheet({ files: [file] }))) saveFile(file);
  }
  name.addEventListener("input", () => {
    preferences.change({ name: name.value.slice(0, MAX_NAME_LENGTH) });
    if (linkRow.hidden) return;
    showLink();
    status.textContent = "";
  });
  onEnter(name, send);

  if (!asksName) void send();
  void picture.then((blob) => (image.src = URL.createObjectURL(blob)));
  const dialog = showDialog(
    "Share",
    "",
    image,
    status,
    nameRow,
    linkRow,
    element(
      "div",
      { className: "actions" },
      button("Share link", send, { className: "primary" }),
      button("Save picture", sendPicture),
    ),
    ...table,
  );
  dialog.addEventListener("close", () => URL.revokeObjectURL(image.src));
}
