/** Why a file cannot be read. Each takes the file's name. */
export const fileFaultWords = {
  tooLarge: (name: string, megabytes: number) => `“${name}” is over the limit of ${megabytes} MB.`,
  unreadable: (name: string) => `“${name}” could not be read. It may have been moved, or not be downloaded yet.`,
  empty: (name: string) => `“${name}” is empty.`,
  notJson: (name: string) => `“${name}” is not a JSON file in UTF-8.`,
  cutShort: (name: string) => `“${name}” is cut short, or has something after its end.`,
  damaged: (name: string) =>
    `“${name}” is damaged JSON: a comma, a quotation mark or a bracket is missing or out of place.`,
  noComma: (name: string) => `“${name}” is damaged JSON: a comma is missing, or a bracket is not closed.`,
  comment: (name: string) => `“${name}” is damaged JSON: it has a comment, which JSON does not allow.`,
  /** Takes one of the sentences above, and the line on which the fault shows. Its cause can be at the end of the line before. */
  atLine: (sentence: string, line: number) => `${sentence} Reading stopped at line ${line}.`,
  /** Takes the sentence that says why a file was refused. */
  nothingChanged: (reason: string) => `${reason} Nothing was changed.`,
};
