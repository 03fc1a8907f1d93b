import { batch, computed, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import { FileError } from "../../files/json-file";
import type { GuideEntry } from "../../games/definition";
import { listOf, type GameEditor, type Selection, type Shape } from "../../games/editor";
import { playedPartOf, type MadeLevel } from "../../games/level-file";
import type { GameId } from "../../games/list";
import { vector, type Vector } from "../../physics/vector";
import type { Store } from "../../progress/store";
import type { Recording } from "../../recording/recording";
import type { Level, Verdict } from "../../simulation/level";
import { Checker } from "./checker";
import { Draft, listDrafts } from "./draft";

export type Page = "add" | "thing" | "level" | "files";

/** What the editor has loaded of each game that has one. `guide` has the pictures of its things. */
export type EditorGames = Map<GameId, { editor: GameEditor; guide: readonly GuideEntry[] }>;

/** The draft that is open, and all that the player has chosen in the editor. It lasts while the level is played. */
export class EditorState {
  draft: Draft;
  readonly made: Signal<MadeLevel>;
  readonly page: Signal<Page> = signal("add");
  readonly brush: Signal<number> = signal(0);
  readonly selection: Signal<Selection | null> = signal(null);
  readonly verdict: Signal<Verdict | "checking" | "failed"> = signal("checking");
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
  private readonly checker: Checker = new Checker((verdict) => (this.verdict.value = verdict ?? "failed"));
  /** The played part of the level that the verdict is for. */
  private checked: string = "";

  constructor(
    private readonly store: Store,
    public games: EditorGames,
    mode: GameId,
  ) {
    const latest = listDrafts(store).find(({ made }) => games.has(made.mode));
    this.draft = new Draft(
      store,
      latest?.made ?? this.blankOf(games.has(mode) ? mode : [...games.keys()][0]!),
      latest?.id,
    );
    this.made = signal(this.draft.now);
  }

  get game(): GameEditor {
    return this.games.get(this.made.value.mode)!.editor;
  }

  /** A blank level is not stored until it has been changed. */
  beginBlank(mode: GameId): void {
    this.open(new Draft(this.store, this.blankOf(mode)));
  }

  beginCopy(made: MadeLevel): void {
    const draft = new Draft(this.store, made);
    draft.save();
    this.open(draft);
  }

  open(draft: Draft): void {
    this.draft = draft;
    batch(() => {
      this.selection.value = null;
      this.brush.value = 0;
      this.page.value = "add";
      this.refresh();
    });
  }

  /** Makes one step of whatever `act` does to a copy of the level. It gives what is selected afterwards. */
  change(act: (level: Level) => Selection | null): void {
    try {
      const selection = this.draft.change(act);
      batch(() => {
        this.selection.value = selection;
        this.refresh();
      });
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      this.refusal.value = error.message;
    }
  }

  step(by: -1 | 1): void {
    this.draft.step(by);
    this.refresh();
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
    if (!fault) return;
    const distanceOf = ({ y, height }: Shape): number => Math.abs(y + height / 2 - this.game.heightOf(fault.at));
    const [nearest] = this.shapes.value.toSorted((a, b) => distanceOf(a) - distanceOf(b));
    if (nearest) this.select(nearest);
  }

  /** Shows the draft as it now is, and checks it unless only its words or scenery have changed. */
  refresh(): void {
    const made = this.draft.now;
    // A new object each time, because the draft's history and whether it is stored may have changed too.
    this.made.value = { ...made };
    this.refusal.value = "";
    const played = playedPartOf(made.mode, made.level);
    if (played === this.checked) return;
    this.checked = played;
    this.verdict.value = "checking";
    this.checker.check(made);
  }

  /** For when the editor closes. */
  stopChecking(): void {
    this.checker.cancel();
    this.checked = "";
  }

  private blankOf(mode: GameId): MadeLevel {
    return { mode, level: this.games.get(mode)!.editor.blank, run: null };
  }

  /** One step above the selected thing, or the highest, on the other side. */
  private nextPlace(): Vector {
    const { x = 1, y = 0, height = 0 } = this.selected.value ?? this.shapes.value.at(-1) ?? {};
    return vector(-x, y + height / 2 + this.game.gap);
  }
}
