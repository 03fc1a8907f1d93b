import type { RunEvent } from "../../simulation/events";
import type { ByEvent } from "../definition";
import type { StackEventType, StackRun } from "./rules/state";

const WORTH: ByEvent<StackRun, number> = {
  land: 1,
  fish: 2,
  clear: 2,
  spring: 2,
  dive: 2,
  shield: 3,
  saved: 3,
  boost: 6,
};

/** How much an event adds to a moment, for choosing a clip. A plain landing is worth 1. */
export default function worthOf({ type, amount }: RunEvent<StackEventType>): number {
  return type === "perfect" ? 1 + Math.min(amount, 6) / 2 : (WORTH[type] ?? 0);
}
