import { byId } from "./dom";

/** Starts a download. */
export function saveFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Asks the player for a JSON file. If they choose none, it never resolves. iOS opens its picker only from within a
 * tap, so call this before anything is awaited; and it can lose an input that is not in the page.
 */
export function chooseFile(): Promise<File> {
  const input = byId<HTMLInputElement>("file");
  // The same file can then be chosen again.
  input.value = "";
  input.click();
  return new Promise((chosen) => (input.onchange = () => input.files![0] && chosen(input.files![0])));
}
