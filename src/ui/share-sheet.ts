import { words } from "../words/common";
import { copyText } from "./clipboard";
import { saveFile } from "./files";

/** Hands something to the system's share sheet. False if there is none, or it failed. Closing it is no failure. */
async function toShareSheet(data: ShareData): Promise<boolean> {
  if (!navigator.share) return false;
  return navigator.share(data).then(
    () => true,
    (error: DOMException) => error.name === "AbortError",
  );
}

export function canShareFile(file: File): boolean {
  return navigator.canShare?.({ files: [file] }) ?? false;
}

/** Shares a file, or else downloads it. */
export async function sendFile(file: File): Promise<void> {
  if (!(await toShareSheet({ files: [file] }))) saveFile(file);
}

/** Shares a link, or else copies it. Gives what to tell the player, if anything. */
export async function sendLink(url: string, text: string): Promise<string> {
  if (await toShareSheet({ title: document.title, text, url })) return "";
  return (await copyText(url)) ? words.linkCopied : words.copyByHand;
}
