import { CLIMB_TRAINING } from "../../src/games/climb/training";
import { STACK_TRAINING } from "../../src/games/stack/training";
import { PRESENTATIONS } from "../../src/games/presentations";
import CLIMB_MODELS from "../../assets/themes/glacier/climb";
import { record } from "../../scripts/record";
import { ScreenFlow } from "../../src/activity/screen-flow";
import { ghostOf } from "../../src/activity/opponent";
import { verify } from "../../src/games/recordings";
import { Match } from "../../src/activity/match";
import { climbGame } from "../../src/games/climb/definition";
import { stackGame } from "../../src/games/stack/definition";
import { stack } from "../../src/games/stack/rules";
import { Controls } from "../../src/input/controls";
import { Progress } from "../../src/progress/progress";
import { steerTo } from "../../src/simulation/input";
import { TICK_MS } from "../../src/simulation/time";
import { summarise } from "../../src/features/results/summary";
import { badgeFor } from "../../src/ui/badge";
import { open } from "../progress/storage";

/** A game with its progress and a clock, and short ways to play it. It is the app without a page. */
export function setUp({ rules = stack, autoplay = false, lessons = 0, storage, ...home } = {}) {
  const { store } = open(storage);
  const flow = new ScreenFlow({ kind: "endless", rules, players: 1, seed: "one", ...home }, autoplay, () => lessons);
  const [controls, progress, match] = [new Controls(flow), new Progress(flow, store, PRESENTATIONS), new Match(flow)];
  const events = [];
  flow.events.on("runEvent", (event) => events.push(event.type));
  const clock = { now: 0 };

  const wait = (milliseconds, frame = 10) => {
    for (const end = clock.now + milliseconds; clock.now < end;)
      flow.advance((clock.now = Math.min(end, clock.now + frame)));
  };
  const until = (done, each = () => {}) => {
    for (let i = 0; !done(); i++) {
      if (i > 100_000) throw new Error(`Still waiting for ${done}`);
      wait(TICK_MS);
      each();
    }
  };
  /** Each player plays as the bot does up to their score, and then lets go. */
  const playOn = (scores, done = () => flow.screen === "over") =>
    until(done, () =>
      scores.forEach((score, i) => {
        const input = flow.run.players[i].score < score ? rules.bot(flow.run, i) : rules.isSteered ? steerTo(7) : 0;
        if (input) flow.input(clock.now, i, input);
      }),
    );
  const start = (activity) => {
    // Fresh results take no input.
    if (flow.screen === "over") wait(600);
    flow.start(clock.now, activity);
  };
  const play = (...scores) => {
    start();
    playOn(scores);
  };
  const definition = rules === stack ? stackGame : climbGame(CLIMB_MODELS);
  const training = rules === stack ? STACK_TRAINING : CLIMB_TRAINING;
  return {
    flow,
    store,
    controls,
    progress,
    match,
    events,
    clock,
    wait,
    until,
    playOn,
    start,
    play,
    tap: (time = clock.now) => controls.tap(time, 0),
    player: () => flow.run.players[0],
    training,
    card: () => summarise({ flow, progress, match, store }, definition, training),
    badge: () => badgeFor(flow.attempt),
    race: (...recordings) =>
      start({ kind: "race", rules, ghosts: recordings.map((recording) => ghostOf(verify(recording), false)) }),
  };
}

/** A recording of the bot, which stops tapping at a score and is knocked off. */
export function lostAt(score, seed, options) {
  return record(stack, seed, () => false, {
    play: (run) => (run.players[0].score < score ? stack.bot(run, 0) : 0),
    ...options,
  });
}
