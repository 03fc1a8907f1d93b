import type { JSX } from "preact";
import { levelFormatOf } from "../../games/level-file";
import { describeCure } from "../../simulation/cure";
import { words } from "../../words/editor";
import type { EditorState } from "./state";

function describeVerdict({ refusal, verdict, game }: EditorState): [text: string, look: string] {
  if (refusal.value) return [words.notChanged(refusal.value), "unfair"];
  if (verdict.value === "checking") return [words.checking, ""];
  if (verdict.value === "failed") return [words.checkFailed, "unfair"];
  const [first, ...rest] = verdict.value.faults;
  if (!first) return [words.fair, "fair"];
  const fault = game.describeFault(first);
  return [rest.length > 0 ? `${fault} ${words.moreFaults(rest.length)}` : fault, "unfair"];
}

/** Whether the level is fair, which a press follows to the first fault, and the cure for that fault. */
export function VerdictLines({ state }: { state: EditorState }): JSX.Element {
  const [text, look] = describeVerdict(state);
  const { isStored, isForked } = state.draft;
  const sentences = [!isStored && words.notStored, isForked && words.forked, text];
  const cure = state.cure.value;
  return (
    <>
      <button class="verdict" aria-live="polite" data-look={look} onClick={() => state.selectFault()}>
        {sentences.filter(Boolean).join(" ")}
      </button>
      <div class="advice" aria-live="polite">
        {cure === "searching" && <p>{words.seekingCure}</p>}
        {cure && cure !== "searching" && (
          <button class="cure primary" onClick={() => state.applyCure(cure)}>
            <b>{words.fix}</b>
            <span>{describeCure(levelFormatOf(state.made.value.mode), cure)}</span>
          </button>
        )}
      </div>
    </>
  );
}
