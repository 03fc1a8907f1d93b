import { byId, element } from "./dom";

const READING_MS_PER_CHARACTER = 70;
const LEAST_MS = 600;

/** Which notices have to wait: "news" is all that go by themselves, but for a flash. */
type Held = "none" | "news" | "all";

interface Timing {
  /** How much longer it is to show. */
  left: number;
  onShown?(): void;
}

/** A notice with no timing stays until its button is pressed. */
const timings = new WeakMap<Element, Timing>();
let showing: { notice: Element; since: number; timer?: ReturnType<typeof setTimeout> } | null = null;
let held: Held = "none";

function readingTime(message: string): number {
  return 1500 + READING_MS_PER_CHARACTER * message.length;
}

/** There is room for one notice at a time. Those that go by themselves come first. */
function showNext(): void {
  const waiting = [...byId("notices").children] as HTMLElement[];
  const mayShow = (notice: Element): boolean => held === "none" || (held === "news" && notice.matches(".flash"));
  const timed = waiting.find((notice) => timings.has(notice) && mayShow(notice));
  const next = timed ?? (held === "all" ? undefined : waiting.findLast((notice) => !timings.has(notice)));
  for (const notice of waiting) notice.hidden = notice !== next;
  if (next === showing?.notice) return;

  const now = performance.now();
  const cutShort = showing && timings.get(showing.notice);
  if (cutShort) cutShort.left = Math.max(LEAST_MS, cutShort.left - (now - showing!.since));
  clearTimeout(showing?.timer);
  const timing = next && timings.get(next);
  showing = next ? { notice: next, since: now, timer: timing && setTimeout(() => withdraw(next), timing.left) } : null;
  timing?.onShown?.();
}

function post(notice: HTMLElement, timing?: Timing): void {
  if (timing) timings.set(notice, timing);
  byId("notices")[notice.matches(".flash") ? "prepend" : "append"](notice);
  showNext();
}

function withdraw(notice: Element): void {
  notice.remove();
  showNext();
}

/** A notice that is cut short is shown again afterwards. */
export function holdNotices(kinds: Held): void {
  held = kinds;
  byId("notices").querySelector(".flash")?.remove();
  showNext();
}

/** Shows a message for long enough to read it. It takes no taps. */
export function notify(message: string): void {
  const isWaiting = [...byId("notices").children].some(({ textContent }) => textContent === message);
  if (!isWaiting) post(element("p", {}, message), { left: readingTime(message) });
}

/** Shows a message that would be stale later: at once, or not at all. */
export function flash(message: string): void {
  if (held === "all") return;
  byId("notices").querySelector(".flash")?.remove();
  post(element("p", { className: "flash" }, message), { left: readingTime(message) });
}

/** Shows a message with a button, until that is pressed or its time is up. Gives a function that withdraws it. */
export function offer(message: string | Node, label: string, act: () => void, timing?: Timing): () => void {
  const notice = element("p", {}, message, element("button", { className: "primary" }, label));
  notice.addEventListener("click", () => {
    withdraw(notice);
    act();
  });
  post(notice, timing);
  return () => withdraw(notice);
}

/** Tells a screen reader what the canvas shows. */
export function announce(message: string): void {
  byId("announcer").textContent = message;
}
