/** A finger that has moved this far to the side is dragging. By then a browser has told if it scrolls. */
const DRAG_PIXELS = 17;

/** Whether a finger that came down at `start` is dragging a slider. If it scrolls, its pointer is cancelled. */
export function isDragging(start: PointerEvent, now: PointerEvent): boolean {
  const across = Math.abs(now.clientX - start.clientX);
  return across > DRAG_PIXELS && across > Math.abs(now.clientY - start.clientY);
}

/** A browser moves a slider as a finger comes down on it. This holds that back until the finger has not scrolled. */
export function letSlidersScroll(root: HTMLElement): void {
  let touch: { start: PointerEvent; slider: HTMLInputElement; before: string; wanted: string } | null = null;

  function accept(isFinal: boolean): void {
    if (!touch) return;
    const { slider, wanted } = touch;
    touch = null;
    slider.value = wanted;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    if (isFinal) slider.dispatchEvent(new Event("change", { bubbles: true }));
  }

  root.addEventListener("pointerdown", (start) => {
    const slider = start.target as HTMLInputElement;
    const isOnSlider = start.pointerType !== "mouse" && slider.type === "range";
    touch = isOnSlider ? { start, slider, before: slider.value, wanted: slider.value } : null;
  });
  root.addEventListener(
    "input",
    (event) => {
      if (event.target !== touch?.slider) return;
      touch.wanted = touch.slider.value;
      touch.slider.value = touch.before;
      event.stopImmediatePropagation();
    },
    { capture: true },
  );
  root.addEventListener("pointermove", (event) => touch && isDragging(touch.start, event) && accept(false));
  root.addEventListener("pointerup", () => accept(true));
  root.addEventListener("change", (event) => event.target === touch?.slider && event.stopImmediatePropagation(), {
    capture: true,
  });
  // A scroll cancels the pointer, but its touch can go on moving the slider.
  for (const type of ["touchend", "touchcancel"]) root.addEventListener(type, () => (touch = null));
}
