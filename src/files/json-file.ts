/** Its message names what is wrong with a file, and is fit to show to whoever chose it. */
export class FileError extends Error {}

/** The value in a JSON file. `Blob.text` takes off a byte order mark, and JSON itself allows any line ending. */
export async function readJsonFile(file: File, limitMegabytes: number): Promise<unknown> {
  if (file.size > limitMegabytes * 1e6)
    throw new FileError(`“${file.name}” is over the limit of ${limitMegabytes} MB.`);
  const text = await file.text().catch(() => {
    throw new FileError(`“${file.name}” could not be read. It may have been moved, or not be downloaded yet.`);
  });
  try {
    return JSON.parse(text);
  } catch {
    throw new FileError(`“${file.name}” ${faultIn(text)}.`);
  }
}

/** Why a text is not JSON. Each browser's own words for that differ, and are meant for programmers. */
function faultIn(text: string): string {
  if (text.trim() === "") return "is empty";
  if (!/^\s*[{[]/.test(text) || text.includes("\0")) return "is not a JSON file in UTF-8";
  if (!/[}\]]\s*$/.test(text)) return "is cut short, or has something after its end";
  return "is damaged JSON: a comma, a quotation mark or a bracket is missing or out of place";
}

export function jsonFile(name: string, value: unknown): File {
  return new File([`${JSON.stringify(value, null, 2)}\n`], name, { type: "application/json" });
}

/** Reads a file with `take`, and gives the sentence that says how it went. */
export async function reportOn(take: () => Promise<string>): Promise<string> {
  try {
    return await take();
  } catch (error) {
    if (error instanceof FileError) return `${error.message} Nothing was changed.`;
    throw error;
  }
}
