import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { vector, type Vector } from "../../physics/vector";

/** The board's width in world units. editor.css has it too. */
export const WIDTH = 10;
const DRAG_PIXELS = 6;

/** Where in the level a pointer is. */
export function placeOf({ clientX, clientY, currentTarget }: MouseEvent): Vector {
  const { left, bottom, width } = (currentTarget as Element).closest(".sheet")!.getBoundingClientRect();
  return vector(((clientX - left) / width - 0.5) * WIDTH, ((bottom - clientY) / width) * WIDTH);
}

interface Drag extends Vector {
  listeners: Record<`onPointer${"Down" | "Move" | "Up" | "Cancel"}`, (event: PointerEvent) => void>;
}

/** Lets something that stands at `home` on the board be dragged. It gives the place at which to draw it meanwhile. */
export function useDrag(home: Vector, onDrop: (to: Vector) => void, onTap?: () => void): Drag {
  const press = useRef<{ event: PointerEvent; place: Vector } | null>(null);
  const dragged = useSignal<Vector | null>(null);

  function begin(event: PointerEvent): void {
    if (event.button !== 0) return;
    press.current = { event, place: placeOf(event) };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }
  function drag(event: PointerEvent): void {
    if (!press.current) return;
    const { event: start, place: from } = press.current;
    if (!dragged.value && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) <= DRAG_PIXELS)
      return;
    const to = placeOf(event);
    dragged.value = vector(home.x + to.x - from.x, home.y + to.y - from.y);
  }
  function end({ type }: PointerEvent): void {
    if (!press.current) return;
    const to = type === "pointerup" && dragged.value;
    press.current = dragged.value = null;
    if (to) onDrop(to);
    else onTap?.();
  }

  const { x, y } = dragged.value ?? home;
  return { x, y, listeners: { onPointerDown: begin, onPointerMove: drag, onPointerUp: end, onPointerCancel: end } };
}
