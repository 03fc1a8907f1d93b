import type { Refusal } from "../../online/refusal";
import { button } from "../dialogs/dialog";
import { element } from "../dom";
import "./online.css";

// What the online dialogs share.

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const SUFFIXES: Record<string, string> = { one: "st", two: "nd", few: "rd" };

export function ordinal(place: number): string {
  return `${place}${SUFFIXES[ORDINALS.select(place)] ?? "th"}`;
}

export function formatSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Most changes change nothing, and then the page is not laid out again. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

/** A cached game would only show the same version again. */
async function reloadFresh(): Promise<void> {
  await (await navigator.serviceWorker?.getRegistration())?.unregister();
  location.reload();
}

/** A line that says what the server is being asked, or why it has refused. */
export class StatusLine {
  readonly root: HTMLElement = element("p", { role: "status", className: "status" });
  private latest: number = 0;

  say(message: string, isTrouble: boolean = false, offersReload: boolean = false): void {
    this.latest++;
    this.root.classList.toggle("trouble", isTrouble);
    this.root.replaceChildren(message, ...(offersReload ? [button("Reload", reloadFresh)] : []));
  }

  /** Says whether it went well. `waiting` shows meanwhile. */
  async follow(waiting: string, work: () => Promise<unknown>): Promise<boolean> {
    this.say(waiting);
    const { latest } = this;
    try {
      await work();
      if (latest === this.latest) this.say("");
      return true;
    } catch (error) {
      this.say((error as Refusal).message, true, (error as Refusal).code === "otherVersion");
      return false;
    }
  }
}

/** A row is its cells, of which the second is a name. */
export function rankingTable(
  heads: readonly string[],
  rows: readonly { cells: readonly (string | number | Node)[]; isOwn: boolean }[],
): HTMLElement {
  const cell = (value: string | number | Node, column: number): HTMLElement =>
    element(
      column === 0 ? "th" : "td",
      column === 0 ? { scope: "row" } : {},
      value instanceof Node ? value : element("bdi", {}, String(value)),
    );
  const head = heads.map((words) => (words ? element("th", { scope: "col" }, words) : element("td", {})));
  const body = rows.map(({ cells, isOwn }) =>
    element("tr", { ariaCurrent: isOwn ? "true" : null }, ...cells.map(cell)),
  );
  return element(
    "table",
    { className: "ranking" },
    element("thead", {}, element("tr", {}, ...head)),
    element("tbody", {}, ...body),
  );
}
