import type { JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { MadeLevel } from "../../games/level-file";
import { GAME_IDS } from "../../games/list";
import { PRESENTATIONS } from "../../games/presentations";
import { Actions, Tabs } from "../../ui/components/controls";
import { Dialog, DialogPlace } from "../../ui/components/dialog";
import { letSlidersScroll } from "../../ui/sliders";
import { words as common } from "../../words/common";
import { words } from "../../words/editor";
import { words as notices } from "../../words/notices";
import { useMenus, type Menus } from "../menus/context";
import { playLevel } from "../replay";
import { Board } from "./board";
import { FilesPage } from "./files-page";
import { AddPage, LevelPage, ThingPage } from "./pages";
import { EditorState, type EditorGames } from "./state";
import "./editor.css";

const PAGES = { add: AddPage, thing: ThingPage, level: LevelPage, files: FilesPage };

function describeVerdict({ refusal, verdict, game }: EditorState): [text: string, look: string] {
  if (refusal.value) return [words.notChanged(refusal.value), "unfair"];
  if (verdict.value === "checking") return [words.checking, ""];
  if (verdict.value === "failed") return [words.checkFailed, "unfair"];
  const [first, ...rest] = verdict.value.faults;
  if (!first) return [words.fair, "fair"];
  const fault = game.describeFault(first);
  return [rest.length > 0 ? `${fault} ${words.moreFaults(rest.length)}` : fault, "unfair"];
}

/** Whether the level is fair. A press goes to its first fault. */
function VerdictLine({ state }: { state: EditorState }): JSX.Element {
  const [text, look] = describeVerdict(state);
  const { isStored, isForked } = state.draft;
  const sentences = [!isStored && words.notStored, isForked && words.forked, text];
  return (
    <button class="verdict" aria-live="polite" data-look={look} onClick={() => state.selectFault()}>
      {sentences.filter(Boolean).join(" ")}
    </button>
  );
}

function takeKey(state: EditorState, event: KeyboardEvent): void {
  if ((event.target as HTMLInputElement).type === "text") return;
  const key = `${event.ctrlKey || event.metaKey ? "Control+" : ""}${event.key.toLowerCase()}`;
  if (key === "Control+z" || key === "Control+y") state.step(event.shiftKey || key === "Control+y" ? 1 : -1);
  else if (key === "Control+d" && state.selected.value) state.copySelected();
  else if ((key === "delete" || key === "backspace") && state.selected.value) state.removeSelected();
  else return;
  event.preventDefault();
}

/** Makes levels for any game, and shows whether they are fair as they change. */
function Editor({ state }: { state: EditorState }): JSX.Element {
  const menus = useMenus();
  const { isTop } = useContext(DialogPlace);
  const panel = useRef<HTMLDivElement>(null);
  const { mode } = state.made.value;
  const page = state.page.value;
  const Page = PAGES[page];

  // The shortcuts listen on the window, because the focus is on nothing after some clicks.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => takeKey(state, event);
    if (isTop) addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [isTop]);
  useLayoutEffect(() => {
    letSlidersScroll(panel.current!);
    return () => state.stopChecking();
  }, []);
  useLayoutEffect(() => void (panel.current!.scrollTop = 0), [page]);

  function play(from: number): void {
    const { level, run } = state.made.value;
    // The player's own run has no name. Anybody else's is raced.
    void playLevel(menus, mode, level, { from, isDraft: true, against: from === 0 && run?.name ? run : undefined });
  }

  const tools = (
    <Actions>
      <button aria-disabled={!state.draft.canStep(-1)} onClick={() => state.step(-1)}>
        {words.undo}
      </button>
      <button aria-disabled={!state.draft.canStep(1)} onClick={() => state.step(1)}>
        {words.redo}
      </button>
      <button class="primary" onClick={() => play(0)}>
        {common.play}
      </button>
    </Actions>
  );
  return (
    <Dialog title={words.title} class="editor" heading={tools}>
      <Board state={state} />
      <VerdictLine state={state} />
      <Tabs names={words.pages} chosen={page} onChoose={(chosen) => (state.page.value = chosen)} />
      <div ref={panel} class="page">
        <Page state={state} play={play} />
      </div>
    </Dialog>
  );
}

async function loadGames(themeId: string): Promise<EditorGames> {
  const entries = GAME_IDS.filter((id) => PRESENTATIONS[id].loadEditor).map(async (id) => {
    const [editor, { entries: guide }] = await Promise.all([
      PRESENTATIONS[id].loadEditor!(),
      PRESENTATIONS[id].loadGuide(themeId),
    ]);
    return [id, { editor, guide }] as const;
  });
  return new Map(await Promise.all(entries));
}

function createState({ flow, store }: Menus, games: EditorGames): EditorState {
  const created = new EditorState(store, games, flow.rules.name);
  flow.events.on("beforeRunEnds", () => {
    const { activity, attempt } = flow;
    // A level's ghost is for everybody to race, and a race against a run with assist would have no winner.
    const isRaceable = attempt.eligibility.isShareable && !attempt.timeline.setup.assist;
    if (activity.kind === "level" && activity.isDraft && isRaceable && attempt.isPlayed)
      created.offerRun(attempt.recording()!);
  });
  return created;
}

let state: EditorState | undefined;

/** Opens the editor on a copy of a level or, without one, where it was left. */
export async function openEditor(menus: Menus, made?: MadeLevel): Promise<void> {
  const { flow, loop, navigation, picker } = menus;
  const games = await navigation.load(notices.notLoaded.editor, () => loadGames(picker.loaded.themeId));
  if (!games || flow.ignoresInput(loop.now)) return;
  state ??= createState(menus, games);
  // The theme may have changed, and with it the things' pictures.
  state.games = games;
  flow.leave(loop.now);
  if (made) state.beginCopy(made);
  else state.refresh();
  navigation.open(<Editor state={state} />);
}
