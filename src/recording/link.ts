import { strFromU8 } from "fflate";

/**
 * Inserted into long links, because iMessage is reported to end a link after about 300 characters without a dash. The
 * dot distinguishes this dash from those in the recording's text.
 */
const BREAK = ".-";
const BETWEEN_BREAKS = /.{1,200}/g;

/** The page's address with a recording's text in its fragment, which browsers send to no server. */
export function makeLink(page: string, text: string, isLevel: boolean = false): string {
  return `${page.replace(/[?#].*/s, "")}#${isLevel ? "l" : "r"}=${text.match(BETWEEN_BREAKS)!.join(BREAK)}`;
}

/** Spaces, invisible characters such as soft hyphens, the marks of a quoted line, and Markdown's escapes. */
const NOISE = /[\s\p{Cf}>]|&gt;|\\(?=[_.-])/gu;

/** Undoes percent-encoding, even if it has been applied more than once. */
function percentDecode(text: string): string {
  return text.replace(/(?:%(?:25)*[\da-f]{2})+/gi, (run) =>
    strFromU8(Uint8Array.from(run.split("%").slice(1), (code) => parseInt(code.slice(-2), 16))),
  );
}

/**
 * The recording's text in a link, a fragment or a pasted message; null if there is none. Chat and mail programs
 * percent-encode links, wrap and quote them over lines, and add punctuation and tracking parameters.
 */
export function findRecordingText(pasted: string): string | null {
  const plain = percentDecode(pasted.replace(NOISE, "")).replace(NOISE, "");
  const start = /#(?:[^#]{0,2000}?[?&])??[rl]=/.exec(plain);
  return start && /^[\w-]*/.exec(plain.slice(start.index + start[0].length).replaceAll(BREAK, ""))![0];
}
