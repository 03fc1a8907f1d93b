import { byId, element } from "./dom";

const READING_MS_PER_CHARACTER = 70;
const LEAST_MS = 600;

export interface Notice {
  text: string;
  /** A notice takes the place of a waiting one on the same topic. By default the text is the topic. */
  topic?: string;
  /** The address of a picture, once it has been drawn. */
  picture?: Promise<string>;
  button?: { label: string; press(): void };
  /** How much longer it is to show. Without this it stays until its button is pressed. */
  milliseconds?: number;
  /** Asked when its turn comes. If it says no, the notice is dropped. */
  isStillTrue?(): boolean;
  onShown?(): void;
}

/** Which notices have to wait. "timed" is those that go away by themselves, other than a flash. */
type Held = "none" | "timed" | "all";

const FLASH = "flash";

let waiting: Notice[] = [];
let showing: { notice: Notice; since: number; timer?: ReturnType<typeof setTimeout> } | null = null;
let held: Held = "none";

function topicOf({ topic, text }: Notice): string {
  return topic ?? text;
}

/** There is room for one notice at a time. Those that go away by themselves come first. */
function chooseNext(): Notice | undefined {
  if (held === "all") return undefined;
  const timed = waiting.filter(({ milliseconds }) => milliseconds !== undefined);
  return (
    timed.find(({ topic }) => topic === FLASH) ??
    (held === "none" ? timed[0] : undefined) ??
    waiting.findLast((notice) => !timed.includes(notice))
  );
}

function render(notice: Notice): HTMLElement {
  const { text, picture, button } = notice;
  const shown = element("p", {}, text);
  if (picture) {
    const image = element("img", { alt: "" });
    picture.then(
      (address) => (image.src = address),
      () => image.remove(),
    );
    shown.prepend(image);
  }
  if (button) {
    const press = (): void => {
      withdraw(notice);
      button.press();
    };
    shown.append(element("button", { className: "primary", onclick: press }, button.label));
  }
  return shown;
}

function update(): void {
  waiting = waiting.filter(({ isStillTrue }) => isStillTrue?.() ?? true);
  const next = chooseNext();
  if (next === showing?.notice) return;

  // A notice that is cut short is shown again later, for the rest of its time.
  const now = performance.now();
  if (showing?.notice.milliseconds)
    showing.notice.milliseconds = Math.max(LEAST_MS, showing.notice.milliseconds - (now - showing.since));
  clearTimeout(showing?.timer);
  showing = next ? { notice: next, since: now } : null;
  if (next?.milliseconds) showing!.timer = setTimeout(() => withdraw(next), next.milliseconds);
  byId("notices").replaceChildren(...(next ? [render(next)] : []));
  next?.onShown?.();
}

function withdraw(notice: Notice): void {
  waiting = waiting.filter((each) => each !== notice);
  update();
}

/** Queues a notice, and gives a function that withdraws it. */
export function post(notice: Notice): () => void {
  waiting = [...waiting.filter((each) => topicOf(each) !== topicOf(notice)), notice];
  update();
  return () => withdraw(notice);
}

export function holdNotices(kinds: Held): void {
  held = kinds;
  waiting = waiting.filter(({ topic }) => topic !== FLASH);
  update();
}

/** Shows a message for long enough to read it. It takes no taps. */
export function notify(text: string, options: Pick<Notice, "topic" | "isStillTrue"> = {}): void {
  post({ text, milliseconds: 1500 + READING_MS_PER_CHARACTER * text.length, ...options });
}

/** Shows a message that would be stale later: at once, or not at all. */
export function flash(text: string): void {
  if (held !== "all") notify(text, { topic: FLASH });
}

/** Shows a message until its button is pressed. Gives a function that withdraws it. */
export function offer(text: string, label: string, press: () => void): () => void {
  return post({ text, button: { label, press } });
}

/** Tells a screen reader what the canvas shows. */
export function announce(message: string): void {
  byId("announcer").textContent = message;
}
