import type { Climber } from "../games/climb/rules/state";
import type { ScreenFlow } from "../activity/screen-flow";
import type { InputDevices } from "../input/devices";
import { isTuned } from "../simulation/setup";
import { SERVER_URL } from "./site";

/** The facts that an element's `data-if` can ask for. */
function factsOf(flow: ScreenFlow, devices: InputDevices): Record<string, boolean> {
  const { attempt, rules, run } = flow;
  const { setup } = attempt.timeline;
  const climbers = rules.name === "climb" && !flow.autoplay ? (run.players as Climber[]) : [];
  const hasFriends = attempt.opponents.some(({ isOwn }) => !isOwn);
  const usesPointer = (player: number): boolean => /touch|mouse/.test(devices.deviceOf(player, run.players.length));
  const isDraft = flow.activity.kind === "level" && flow.activity.isDraft === true;
  const hasNext = attempt.levelId !== null && run.outcome === "finished";
  return {
    one: run.players.length === 1,
    two: run.players.length === 2,
    inStack: rules.name === "stack",
    inClimb: rules.name === "climb",
    builtIn: attempt.levelId !== null,
    draft: isDraft,
    noLevel: attempt.levelId === null && !isDraft,
    online: SERVER_URL !== "",
    offline: SERVER_URL === "",
    noRoom: !flow.isInRound,
    postable:
      !setup.lessons && !isTuned(setup) && (setup.level ? run.outcome === "finished" : run.players[0]!.score > 0),
    hasNext,
    noNext: !hasNext,
    recorded: !attempt.timeline.retuned,
    shareable: attempt.eligibility.isShareable,
    friends: hasFriends,
    alone: !hasFriends,
    climb: climbers.length > 0,
    pointer1: usesPointer(0),
    pointer2: usesPointer(1),
    feather1: climbers[0]?.feather ?? false,
    feather2: climbers[1]?.feather ?? false,
  };
}

/** Shows each element of index.html on the screens that its `data-on` lists, if all of its `data-if` holds. */
export function showControls(flow: ScreenFlow, devices: InputDevices): void {
  const running = flow.countdown.beats > 0 ? "countdown" : flow.screen;
  const screen = flow.isWatching ? "watching" : flow.isSpectating ? "spectating" : running;
  const facts = factsOf(flow, devices);
  const { dataset } = document.body;
  Object.assign(dataset, { screen, mode: flow.rules.name, players: flow.run.players.length });
  for (const control of document.querySelectorAll<HTMLElement>("[data-on]")) {
    const { on, if: conditions } = control.dataset;
    control.hidden = !on!.split(" ").includes(screen) || !(conditions?.split(" ").every((fact) => facts[fact]) ?? true);
    if (control.hidden && control.contains(document.activeElement)) (document.activeElement as HTMLElement).blur();
  }
}
