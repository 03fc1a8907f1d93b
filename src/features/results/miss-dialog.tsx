import type { JSX } from "preact";
import { clamp } from "../../physics/scalar";
import { Actions } from "../../ui/components/controls";
import { Dialog } from "../../ui/components/dialog";
import { words as buttons } from "../../words/buttons";
import { words as resultWords } from "../../words/results";
import { useMenus } from "../menus/context";
import { startActivity, watchLastRun } from "../replay";
import type { Timing } from "../training/timing";
import type { Ending } from "./ending";
import { MissPicture } from "./miss-picture";

const words = resultWords.miss;
/** The scale of taps runs this many milliseconds to each side. */
const REACH_MS = 300;

function Taps({ timing: { errors, tendency }, last }: { timing: Timing; last: number | null }): JSX.Element | null {
  const dotFor = (error: number): string => `M${clamp(error / REACH_MS, -0.9, 0.9)} 0h0`;
  return (
    tendency && (
      <div class="taps">
        <span>{words.scale.early}</span>
        <svg viewBox="-1 -1 2 2" preserveAspectRatio="none" aria-hidden>
          {errors.map((error) => (
            <path d={dotFor(error)} />
          ))}
          {last !== null && <path class="last" d={dotFor(last)} />}
        </svg>
        <span>{words.scale.late}</span>
        <p>{words.tendency[tendency]}</p>
      </div>
    )
  );
}

/** What went wrong in a run, or which stars it missed, and the ways to do better. */
export function MissDialog({ ending, timing }: { ending: Ending; timing: Timing }): JSX.Element {
  const menus = useMenus();
  const { attempt, summary, miss, practice, tapError } = ending;
  const isPractice = attempt.activity.kind === "practice";
  const again = (): void => startActivity(menus, attempt.fromPhase(1));
  const phase = attempt.run.outcome === "lost" ? (attempt.run.players[0]!.fight?.phase ?? 1) : 1;
  // The results have a button for one of the two ways on.
  const otherPhase = attempt.nextPhase > 1 ? 1 : phase;
  const footer = (
    <footer>
      <Actions>
        {attempt.isRecorded && <button onClick={() => watchLastRun(menus)}>{buttons.watch}</button>}
        {isPractice && <button onClick={again}>{buttons.again}</button>}
        {phase > 1 && (
          <button onClick={() => startActivity(menus, attempt.fromPhase(otherPhase))}>
            {resultWords.fight.fromPhase(otherPhase)}
          </button>
        )}
        <button class="primary" onClick={practice ? () => startActivity(menus, practice) : again}>
          {practice ? buttons.practise : buttons.retry}
        </button>
      </Actions>
    </footer>
  );
  return (
    <Dialog title={words.title} class="miss" footer={footer}>
      {miss && <MissPicture miss={miss} isMoving={!document.body.classList.contains("reduced-motion")} />}
      <p class="advice">
        {practice && <b>{summary.verdict}</b>}
        {summary.goals?.map(({ shortfall }) => shortfall && <b>{shortfall}</b>)}
        {!!tapError && <span>{tapError < 0 ? words.early(-tapError) : words.late(tapError)}</span>}
      </p>
      <Taps timing={timing} last={tapError} />
      {practice && <p class="small-print">{words.practiceIsFree}</p>}
    </Dialog>
  );
}
