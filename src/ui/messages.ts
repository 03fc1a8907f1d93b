import { byId, element } from "./dom";

const READING_MS_PER_CHARACTER = 70;

/** Which notices have to wait: "news" is all that go by themselves. */
type Held = "none" | "news" | "all";

/** How long each notice shows. One with no time stays until its button is pressed. */
const durations = new WeakMap<Element, number>();
let showing: { notice: Element; timer?: ReturnType<typeof setTimeout> } | null = null;
let held: Held = "none";

function readingTime(message: string): number {
  return 1500 + READING_MS_PER_CHARACTER * message.length;
}

/** There is room for one notice at a time. Those that go by themselves come first. */
function showNext(): void {
  const waiting = [...byId("notices").children] as HTMLElement[];
  const timed = held === "none" ? waiting.find((notice) => durations.has(notice)) : undefined;
  const next = timed ?? (held === "all" ? undefined : waiting.findLast((notice) => !durations.has(notice)));
  for (const notice of waiting) notice.hidden = notice !== next;
  if (next === showing?.notice) return;
  clearTimeout(showing?.timer);
  showing = next ? { notice: next } : null;
  if (next && durations.has(next)) showing!.timer = setTimeout(() => withdraw(next), durations.get(next));
}

function post(notice: HTMLElement, duration?: number): void {
  if (duration) durations.set(notice, duration);
  byId("notices").append(notice);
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
  if (!isWaiting) post(element("p", {}, message), readingTime(message));
}

/** Shows a message that would be stale later: at once, or not at all. */
export function flash(message: string): void {
  if (held !== "none") return;
  byId("notices").querySelector(".flash")?.remove();
  const notice = element("p", { className: "flash" }, message);
  durations.set(notice, readingTime(message));
  byId("notices").prepend(notice);
  showNext();
}

/** Shows a message with a button, until that is pressed or `duration` is up. Gives a function that withdraws it. */
export function offer(message: string, label: string, act: () => void, duration?: number): () => void {
  const notice = element("p", {}, message, element("button", { className: "primary" }, label));
  notice.addEventListener("click", () => {
    withdraw(notice);
    act();
  });
  post(notice, duration);
  return () => withdraw(notice);
}

/** Tells a screen reader what the canvas shows. */
export function announce(message: string): void {
  byId("announcer").textContent = message;
}
