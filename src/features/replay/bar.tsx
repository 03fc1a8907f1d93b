import type { ReadonlySignal } from "@preact/signals";
import { render, type JSX } from "preact";
import type { ScreenFlow } from "../../activity/screen-flow";
import { timeOf } from "../../input/time";
import { TICKS_PER_SECOND } from "../../simulation/time";
import { Icon } from "../../ui/components/controls";
import { byId } from "../../ui/dom";
import { ICONS } from "../../ui/icons";
import { words as common } from "../../words/common";
import { words } from "../../words/replay";
import { signalOf, type Menus } from "../menus/context";
import "../../ui/components/forms.css";
import "./bar.css";

const SPEEDS = [1, 2, 4, 0.25, 0.5];
const FRACTIONS: Record<number, string> = { 0.25: "¼", 0.5: "½" };
const PLAY = "M8 6v12l10-6z";
const FLAG = "M6 21V4h12l-3 4.5 3 4.5H6";
const CLOSE = "m6 6 12 12M18 6 6 18";
/** The scrubber moves in steps of a quarter of a second, so that the page is not repainted on every frame. */
const STEP = TICKS_PER_SECOND / 4;

function Scrubber({ flow, step }: { flow: ScreenFlow; step: ReadonlySignal<number> }): JSX.Element {
  return (
    <input
      type="range"
      aria-label={words.position}
      aria-valuetext={words.seconds(Math.round((step.value * STEP) / TICKS_PER_SECOND))}
      max={Math.ceil(flow.attempt.lastTick / STEP)}
      value={step.value}
      onInput={({ currentTarget }) => flow.playback.seek(currentTarget.valueAsNumber * STEP)}
    />
  );
}

interface BarProps {
  menus: Menus;
  step: ReadonlySignal<number>;
  onRace(): void;
}

function ReplayBar({ menus, step, onRace }: BarProps): JSX.Element {
  const { flow, features } = menus;
  const { playback, attempt, results } = flow;
  const { held, speed } = playback.clock;
  const factor = `${FRACTIONS[speed] ?? speed}×`;
  const nextSpeed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]!;
  const { isShareable } = attempt.eligibility;
  return (
    <div id="replay" role="group" aria-label={words.title}>
      <button
        class="tile"
        aria-label={held ? words.play : words.pause}
        onClick={(event) => flow.togglePause(timeOf(event))}
      >
        <Icon path={held ? PLAY : ICONS.pause} weight={4} />
        {held ? words.play : words.pause}
      </button>
      <Scrubber key={attempt.id} flow={flow} step={step} />
      <button class="tile speed" onClick={() => playback.setSpeed(nextSpeed)}>
        <span>{words.speed}</span> <b>{factor}</b>
      </button>
      {isShareable && (
        <button
          class="tile"
          aria-label={words.shareRun}
          onClick={() => features.open("sharing", (it) => it.shareRun(menus))}
        >
          <Icon path={ICONS.send} />
          {words.shareRun}
        </button>
      )}
      {isShareable && attempt.run.players.length === 1 && (
        <button class="primary tile" onClick={onRace}>
          <Icon path={FLAG} />
          {common.race}
        </button>
      )}
      <button
        class="tile"
        aria-label={results ? words.backToResults : words.menu}
        onClick={(event) => flow.closeReplay(timeOf(event))}
      >
        <Icon path={CLOSE} />
        {results ? words.back : words.menu}
      </button>
    </div>
  );
}

let isMounted = false;

/** From now on, shows the controls of any replay that is watched. */
export function mountReplayBar(menus: Menus, { onRace }: Pick<BarProps, "onRace">): void {
  if (isMounted) return;
  isMounted = true;
  const { flow, loop } = menus;
  const root = byId("replay-layer");
  const step = signalOf(
    () => (flow.isWatching ? Math.ceil(flow.run.tick / STEP) : 0),
    (update) => loop.events.on("rules", update),
  );
  const draw = (): void => render(flow.isWatching && <ReplayBar menus={menus} step={step} onRace={onRace} />, root);
  flow.events.on("screen", draw);
  flow.events.on("playback", draw);
}
