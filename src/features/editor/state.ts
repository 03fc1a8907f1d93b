import { batch, computed, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import { FileError } from "../../files/json-file";
import { CATALOG } from "../../games/catalog";
import { listOf, type GameEditor, type Selection, type Shape } from "../../games/editor";
import { playedPartOf, type MadeLevel } from "../../games/level-file";
import type { GameId } from "../../games/list";
import { vector, type Vector } from "../../physics/vector";
import type { Store } from "../../progress/store";
import type { Recording } from "../../recording/recording";
import type { Boss } from "../../simulation/fight";
import { upgraded, type Level, type Verdict } from "../../simulation/level";
import type { Trial } from "../../simulation/trial";
import { Checker, type Answer, type Unfinished } from "./checker";
import { Draft, listDrafts, type ListedDraft } from "./draft";
import type { EditorGame, EditorGames } from "./games";
import { freeTitle } from "./titles";

export type Page = "add" | "thing" | "level" | "files" | "drafts";

/** An `act` that makes a level the same as another. */
function become(level: Level, other: Level): void {
  for (const key of Object.keys(level)) Reflect.deleteProperty(level, key);
  Object.assign(level, structuredClone(other));
}

/** The draft that is open, and all that the player has chosen in the editor. It lasts while the level is played. */
export class EditorState {
  draft: Draft;
  readonly made: Signal<MadeLevel>;
  readonly page: Signal<Page> = signal("add");
  readonly brush: Signal<number> = signal(0);
  readonly selection: Signal<Selection | null> = signal(null);
  readonly verdict: Signal<Verdict | "checking" | "failed"> = signal("checking");
  /** What the board shows of the latest verdict. It stays while the next is worked out. */
  readonly marks: Signal<Verdict | null> = signal(null);
  readonly cure: Signal<Trial | "searching" | null> = signal(null);
  /** Why the last change was not made, if it was not. */
  readonly refusal: Signal<string> = signal("");
  /** Lowest first. */
  readonly shapes: ReadonlySignal<Shape[]> = computed(() =>
    this.game.shapesOf(this.made.value.level).sort((a, b) => a.y - b.y),
  );
  readonly selected: ReadonlySignal<Shape | undefined> = computed(() => {
    const { list, index } = this.selection.value ?? {};
    return this.shapes.value.find((shape) => shape.list === list && shape.index === index);
  });
  private readonly checker: Checker = new Checker((answer) => this.hear(answer));
  /** The played part of the level that the verdict is for. */
  private checked: string = "";
  /** The step that the check is finishing. */
  private unfinishedStep: MadeLevel | null = null;
  /** The level as it was before a boss was chosen, until anything else is changed. */
  private beforeBoss: Level | null = null;

  constructor(
    private readonly store: Store,
    public games: EditorGames,
    mode: GameId,
  ) {
    this.draft = this.latestOf(games.has(mode) ? mode : [...games.keys()][0]!);
    this.made = signal(this.draft.now);
  }

  get loaded(): EditorGame {
    return this.games.get(this.made.value.mode)!;
  }

  get game(): GameEditor {
    return this.loaded.editor;
  }

  /** Goes on with the open draft if it is of this game, and otherwise with the game's latest. */
  turnTo(mode: GameId): void {
    if (mode === this.made.value.mode || !this.games.has(mode)) this.refresh();
    else this.open(this.latestOf(mode));
  }

  /** A blank level is not stored until it has been changed. */
  beginBlank(mode: GameId, page?: Page): void {
    this.open(this.blankOf(mode), page);
  }

  beginCopy({ mode, level }: MadeLevel): void {
    const draft = this.newDraft(mode, level);
    draft.save();
    this.open(draft);
  }

  /** The draft that is open keeps its steps. */
  resume({ id, made }: ListedDraft): void {
    this.open(id === this.draft.id ? this.draft : new Draft(this.store, made, id));
  }

  open(draft: Draft, page: Page = "add"): void {
    this.draft = draft;
    this.checked = "";
    this.beforeBoss = null;
    batch(() => {
      this.selection.value = this.marks.value = null;
      this.brush.value = 0;
      this.page.value = page;
      this.refresh();
    });
  }

  /**
   * Makes one step of whatever `act` does to a copy of the level. It gives what is selected afterwards. What is
   * `unfinished` is settled by the check, as part of the same step.
   */
  change(act: (level: Level) => Selection | null, unfinished?: Unfinished): void {
    try {
      const before = this.draft.now;
      const selection = this.draft.change(act);
      this.beforeBoss = null;
      batch(() => {
        this.selection.value = selection;
        this.refresh(this.draft.now === before ? undefined : unfinished);
      });
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      this.refusal.value = error.message;
    }
  }

  step(by: -1 | 1): void {
    this.draft.step(by);
    this.beforeBoss = null;
    this.refresh();
  }

  applyCure(cure: Trial): void {
    const selection = this.selection.value;
    this.change((level) => {
      // The words and the scenery may have changed since the cure was found.
      const { title, idea, zone, boss } = level;
      become(level, { ...upgraded(CATALOG[this.made.value.mode].rules, cure.level), title, idea, zone, boss });
      return selection;
    });
  }

  /** Whoever tries one boss after another gets each on the level as it was, without what the last one needed. */
  chooseBoss(boss: Boss | null): void {
    const { mode, level: now } = this.made.value;
    if (boss ? boss === now.fight?.boss : !now.fight && !now.boss) return;
    const before = this.beforeBoss ?? upgraded(CATALOG[mode].rules, now);
    this.change(
      (level) => {
        become(level, before);
        if (!boss || boss !== before.fight?.boss) this.game.chooseBoss(level, boss);
        return null;
      },
      boss ? "fight" : undefined,
    );
    this.beforeBoss = before;
    this.brush.value = 0;
  }

  offerRun(run: Recording): void {
    this.draft.offerRun(run);
    this.made.value = this.draft.now;
  }

  select({ list, index }: Selection): void {
    this.selection.value = { list, index };
    this.page.value = "thing";
  }

  add(at: Vector = this.nextPlace()): void {
    this.change((level) => this.game.brushes[this.brush.value]!.add(level, at));
  }

  move(selection: Selection, to: Vector): void {
    this.change((level) => this.game.move(level, selection, to));
  }

  copySelected(): void {
    const { list, index, x } = this.selected.value!;
    const to = vector(x, this.nextPlace().y);
    this.change((level) => {
      const things = listOf(level, list);
      return this.game.move(level, { list, index: things.push({ ...things[index] }) - 1 }, to);
    });
  }

  removeSelected(): void {
    const { list, index } = this.selected.value!;
    this.change((level) => {
      listOf(level, list).splice(index, 1);
      return { list, index: Math.max(0, index - 1) };
    });
  }

  /** Selects the thing that is nearest to the first fault. */
  selectFault(): void {
    const verdict = this.verdict.value;
    const fault = typeof verdict === "object" ? verdict.faults[0] : undefined;
    if (fault) this.selectNear(fault.at);
  }

  /** Selects the thing that is nearest to a place of a verdict. */
  selectNear(at: number): void {
    const distanceOf = ({ y, height }: Shape): number => Math.abs(y + height / 2 - this.game.heightOf(at));
    const [nearest] = this.shapes.value.toSorted((a, b) => distanceOf(a) - distanceOf(b));
    if (nearest) this.select(nearest);
  }

  /** Shows the draft as it now is, and checks it unless only its words or scenery have changed. */
  refresh(unfinished?: Unfinished): void {
    const made = this.draft.now;
    // A new object each time, because the draft's history and whether it is stored may have changed too.
    this.made.value = { ...made };
    this.refusal.value = "";
    const played = playedPartOf(made.mode, made.level);
    // An answer must not finish a step that is no longer the latest.
    if (played === this.checked && (this.unfinishedStep ?? made) === made) return;
    this.checked = played;
    this.verdict.value = "checking";
    this.cure.value = null;
    this.checker.ask({ mode: made.mode, level: made.level, unfinished });
    this.unfinishedStep = unfinished ? made : null;
  }

  /** For when the editor closes. */
  stopChecking(): void {
    this.checker.cancel();
    this.checked = "";
  }

  private hear(answer: Answer | null): void {
    batch(() => {
      if (!answer) [this.verdict.value, this.cure.value] = ["failed", null];
      else if ("cure" in answer) this.cure.value = answer.cure;
      else if ("verdict" in answer) {
        this.verdict.value = this.marks.value = answer.verdict;
        this.cure.value = answer.verdict.faults.length > 0 ? "searching" : null;
      } else {
        this.draft.change((level) => become(level, answer.finished), true);
        this.checked = playedPartOf(this.draft.now.mode, this.draft.now.level);
        this.unfinishedStep = null;
        this.refresh();
      }
    });
  }

  private latestOf(mode: GameId): Draft {
    const latest = listDrafts(this.store).find(({ made }) => made.mode === mode);
    return latest ? new Draft(this.store, latest.made, latest.id) : this.blankOf(mode);
  }

  private blankOf(mode: GameId): Draft {
    return this.newDraft(mode, this.games.get(mode)!.editor.blank);
  }

  private newDraft(mode: GameId, level: Level): Draft {
    const taken = listDrafts(this.store).map(({ made }) => made.level.title);
    const title = freeTitle(level.title, taken);
    return new Draft(this.store, { mode, level: { ...upgraded(CATALOG[mode].rules, level), title }, run: null });
  }

  /** One step above the selected thing, or the highest, on the other side. */
  private nextPlace(): Vector {
    const { x = 1, y = 0, height = 0 } = this.selected.value ?? this.shapes.value.at(-1) ?? {};
    return vector(-x, y + height / 2 + this.game.gap);
  }
}
