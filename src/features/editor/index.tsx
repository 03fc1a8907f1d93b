import type { JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { MadeLevel } from "../../games/level-file";
import { Actions, Tabs } from "../../ui/components/controls";
import { Dialog, DialogPlace } from "../../ui/components/dialog";
import { letSlidersScroll } from "../../ui/sliders";
import { words as common } from "../../words/common";
import { words } from "../../words/editor";
import { words as notices } from "../../words/notices";
import { useMenus, type Menus } from "../menus/context";
import { playLevel } from "../replay";
import { Board } from "./board";
import { DraftsPage } from "./drafts-page";
import { FilesPage } from "./files-page";
import { loadGames, type EditorGames } from "./games";
import { LevelPage } from "./level-page";
import { AddPage, ThingPage } from "./pages";
import { EditorState } from "./state";
import { VerdictLines } from "./verdict";
import "./editor.css";

const PAGES = { add: AddPage, thing: ThingPage, level: LevelPage, files: FilesPage, drafts: DraftsPage };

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
    <Dialog title={words.title} class={`editor on-${page}`} heading={tools}>
      {page !== "drafts" && <Board state={state} />}
      {page !== "drafts" && <VerdictLines state={state} />}
      <Tabs names={words.pages} chosen={page} onChoose={(chosen) => (state.page.value = chosen)} />
      <div ref={panel} class="page">
        <Page state={state} play={play} />
      </div>
    </Dialog>
  );
}

function createState({ flow, store, picker }: Menus, games: EditorGames): EditorState {
  const created = new EditorState(store, games, picker.choice.mode);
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

/** Opens the editor on a copy of a level or, without one, where it was left in the game that is picked. */
export async function openEditor(menus: Menus, made?: MadeLevel): Promise<void> {
  const { flow, loop, navigation, picker } = menus;
  const games = await navigation.load(notices.notLoaded.editor, () => loadGames(picker.loaded.themeId));
  if (!games || flow.ignoresInput(loop.now)) return;
  state ??= createState(menus, games);
  // The theme may have changed, and with it the things' pictures.
  state.games = games;
  const isBackFromDraft = flow.activity.kind === "level" && flow.activity.isDraft;
  flow.leave(loop.now);
  if (made) state.beginCopy(made);
  else state.turnTo(isBackFromDraft ? state.made.value.mode : picker.choice.mode);
  navigation.open(<Editor state={state} />);
}
