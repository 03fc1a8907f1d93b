import { isDragging } from "../../ui/sliders";

const TRACK = ".tp-sldv_t";

/**
 * Tweakpane takes any touch on a slider as a drag, even one that is meant to scroll. So it is kept from touches,
 * and hears of a tap or a real drag as it would from a mouse.
 */
export function letSlidersScroll(root: HTMLElement): void {
  let start: PointerEvent | null = null;
  const trackOf = ({ target }: Event): Element | null => (target as Element).closest(TRACK);

  for (const type of ["touchstart", "touchmove", "touchend"])
    root.addEventListener(type, (event) => trackOf(event) && event.stopPropagation(), { capture: true, passive: true });
  root.addEventListener("pointerdown", (event) => (start = event.pointerType === "touch" ? event : null));
  root.addEventListener("pointermove", (event) => {
    if (event.pointerId !== start?.pointerId || !isDragging(start, event)) return;
    const { clientX, clientY } = event;
    for (const type of ["mousedown", "mouseup"])
      trackOf(start)?.dispatchEvent(new MouseEvent(type, { clientX, clientY, bubbles: true }));
  });
}
