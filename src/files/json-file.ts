import { fileFaultWords as words } from "../words/file-faults";

/** Its message names what is wrong with a file, and is fit to show to whoever chose it. */
export class FileError extends Error {}

/** The value in a JSON file. `Blob.text` takes off a byte order mark, and JSON itself allows any line ending. */
export async function readJsonFile(file: File, limitMegabytes: number): Promise<unknown> {
  if (file.size > limitMegabytes * 1e6) throw new FileError(words.tooLarge(file.name, limitMegabytes));
  const text = await file.text().catch(() => {
    throw new FileError(words.unreadable(file.name));
  });
  try {
    return JSON.parse(text);
  } catch {
    throw new FileError(await describeFault(file.name, text));
  }
}

/** Why a text is not JSON. Each browser's own words for that differ, and are meant for programmers. */
async function describeFault(name: string, text: string): Promise<string> {
  if (text.trim() === "") return words.empty(name);
  if (!/^\s*([{[]|\/[/*])/.test(text) || text.includes("\0")) return words.notJson(name);
  // The sentence does without its line if the parser cannot be downloaded, or gives up.
  const fault = await import("./json-fault").then(({ findJsonFault }) => findJsonFault(text)).catch(() => null);
  const code = fault?.code;
  const damage = code === "CommaExpected" ? "noComma" : code === "InvalidCommentToken" ? "comment" : "damaged";
  const sentence = words[/[}\]]\s*$/.test(text) || damage !== "damaged" ? damage : "cutShort"](name);
  return fault ? words.atLine(sentence, fault.line) : sentence;
}

export function jsonFile(name: string, value: unknown): File {
  return new File([`${JSON.stringify(value, null, 2)}\n`], name, { type: "application/json" });
}

/** Runs `take`, which reads a file, and gives the sentence that it returns or the reason that the file was refused. */
export async function reportOn(take: () => Promise<string>): Promise<string> {
  try {
    return await take();
  } catch (error) {
    if (error instanceof FileError) return words.nothingChanged(error.message);
    throw error;
  }
}
