import { isControl, currentDialog } from "./commands";
import type { Controls } from "./controls";
import { timeOf } from "./time";

/** A press that follows another this soon and this near repeats it. */
const REPEAT = { milliseconds: 450, fingerPixels: 36, mousePixels: 6 };
/** Whoever taps on for this long means the new screen. */
const LONGEST_CHAIN_MS = 1200;
/** On these screens `Controls` judges each tap on the playfield, for every device. */
const JUDGED_SCREENS: readonly unknown[] = ["playing", "countdown", "over"];

interface Press {
  x: number;
  y: number;
  target: Node;
  time: number;
  /** The screen or dialog that it was meant for, and the control there. */
  view: unknown;
  control: Element | null;
  isStray: boolean;
  /** When the last press was made that reached what it was meant for. */
  viewTime: number;
}

function currentView(): unknown {
  return currentDialog() ?? document.body.dataset.screen;
}

function controlAt(target: Node | null): Element | null {
  return target instanceof Element ? target.closest("button, input, label, select") : null;
}

/** Whether a press has been followed by a change in its dialog that put another control in its place. */
function hasControlMoved({ x, y, control }: Press): boolean {
  return currentDialog() !== null && controlAt(document.elementFromPoint(x, y)) !== control;
}

function stop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Makes each tap act on the screen and the control that it was meant for, and on no other. */
export function guardTaps(controls: Controls): void {
  let last: Press | null = null;
  let liftedAt = -Infinity;
  const capture = { capture: true };

  addEventListener(
    "pointerdown",
    (event) => {
      const { clientX: x, clientY: y } = event;
      const [target, time] = [event.target as Node, timeOf(event)];
      const reach = event.pointerType === "mouse" ? REPEAT.mousePixels : REPEAT.fingerPixels;
      const repeats = last && time - last.time < REPEAT.milliseconds && Math.hypot(x - last.x, y - last.y) < reach;
      const first = repeats && time - last!.viewTime < LONGEST_CHAIN_MS ? last : null;
      const isOnOtherControl = controlAt(target) !== null && controlAt(target) !== first?.control;
      const isOld = first !== null && (first.view !== currentView() || (isOnOtherControl && hasControlMoved(first)));
      const meant = isOld ? first : { view: currentView(), control: controlAt(target), viewTime: time };
      const isStray = isControl(target)
        ? isOld || (!currentDialog() && controls.isStillTapping(time))
        : isOld && !JUDGED_SCREENS.includes(currentView());
      last = { ...meant, x, y, target, time, isStray };
      if (!isStray) return;
      controls.notePress(time);
      stop(event);
    },
    capture,
  );
  addEventListener("pointerup", (event) => (liftedAt = timeOf(event)), capture);

  addEventListener(
    "click",
    (event) => {
      if (event.detail === 0) controls.noteMenuPress(timeOf(event));
      // A click that no press led to is a key's or a screen reader's.
      if (!last || event.detail === 0 || timeOf(event) - liftedAt > REPEAT.milliseconds) return;
      const target = event.target as Node;
      const isOnNewControl = last.view !== currentView() && !target.contains(last.target);
      if (last.isStray || isOnNewControl) stop(event);
    },
    capture,
  );

  // A browser makes no click of a finger while another is down.
  let isMultiTouch = false;
  addEventListener("touchstart", ({ touches }) => (isMultiTouch = touches.length > 1));
  addEventListener(
    "touchend",
    (event) => {
      for (const { target, clientX, clientY } of isMultiTouch ? event.changedTouches : []) {
        const button = (target as Element).closest<HTMLElement>("button:not([data-does])");
        if (!button?.contains(document.elementFromPoint(clientX, clientY))) continue;
        if (event.cancelable) event.preventDefault();
        if (!(last?.isStray && button.contains(last.target))) button.click();
      }
    },
    { passive: false },
  );
}
