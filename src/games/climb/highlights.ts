import type { RunEvent } from "../../simulation/events";
import type { ByEvent } from "../definition";
import { BOUNCE_EVENTS } from "./rules/kinds";
import type { ClimbEventType, ClimbRun } from "./rules/state";

const WORTH: ByEvent<ClimbRun, number> = {
  combo: 0.25,
  fish: 2,
  flap: 2,
  milestone: 3,
  splat: 4,
  trampoline: 4,
  jetpack: 5,
  stomp: 6,
};

/** How much an event adds to a moment, for choosing a clip. A plain bounce is worth a half. */
export default function worthOf({ type }: RunEvent<ClimbEventType>): number {
  return WORTH[type] ?? (BOUNCE_EVENTS.has(type) ? 0.5 : 0);
}
