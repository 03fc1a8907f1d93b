import { FileError } from "../../files/json-file";
import type { MadeLevel } from "../../games/level-file";
import { vector, type Vector } from "../../physics/vector";
import type { Preferences } from "../../progress/preferences";
import type { Store } from "../../progress/store";
import type { Recording } from "../../recording/recording";
import { BOSSES, type Level, type Verdict } from "../../simulation/level";
import { MOST_CHARACTERS } from "../../simulation/level-schema";
import type { GameId } from "../../games/list";
import { ZONES } from "../../simulation/zones";
import { button, showDialog, tabs } from "../../ui/dialogs/dialog";
import { element } from "../../ui/dom";
import { letSlidersScroll } from "../../ui/sliders";
import { Board, pictured } from "./board";
import { Checker } from "./checker";
import { CLIMB_EDITOR } from "../../games/climb/editor";
import { controlFor } from "./controls";
import { Draft, listDrafts } from "./draft";
import "./editor.css";
import { fileControls } from "./files";
import { listOf, type Field, type GameEditor, type Selection, type Shape } from "../../games/editor";
import { STACK_EDITOR } from "../../games/stack/editor";

const GAMES: Record<GameId, GameEditor> = { stack: STACK_EDITOR, climb: CLIMB_EDITOR };
const PAGES = { add: "Add", thing: "Change", level: "Level", files: "Share" };
const LEVEL_FIELDS: readonly Field[] = [
  { key: "title", label: "Title", mostCharacters: MOST_CHARACTERS.title },
  { key: "idea", label: "Hint", mostCharacters: MOST_CHARACTERS.idea },
  { key: "zone", label: "Scenery", choices: [undefined, ...ZONES.slice(1)], names: ZONES },
  { key: "boss", label: "Boss", choices: [undefined, ...BOSSES], names: ["none", ...BOSSES] },
];

const row = (...buttons: HTMLElement[]): HTMLElement => element("div", { className: "actions" }, ...buttons);
const blank = (mode: GameId): MadeLevel => ({ mode, level: GAMES[mode].blank, run: null });

/** Makes levels for either game, and shows whether they are fair as they change. */
export class Editor {
  private draft: Draft;
  private selection: Selection | null = null;
  private brush: number = 0;
  private page: keyof typeof PAGES = "add";
  private verdict: Verdict | null = null;
  private readonly panel: HTMLElement = element("div", { className: "page" });
  private readonly status: HTMLButtonElement = button("", () => this.showFault(), {
    className: "verdict",
    ariaLive: "polite",
  });
  private readonly history = ([-1, 1] as const).map((by) => button(by < 0 ? "Undo" : "Redo", () => this.step(by)));
  private readonly checker: Checker = new Checker((verdict) => this.showVerdict(verdict));
  private readonly tabs = tabs(PAGES, (page) => this.drawPanel(page));
  private readonly board: Board = new Board({
    place: (at) => this.add(at),
    select: (selection) => this.select(selection),
    move: (selection, to) => this.change((level) => this.game.move(level, selection, to)),
  });

  constructor(
    private readonly store: Store,
    private readonly preferences: Preferences,
    mode: GameId,
    private readonly play: (made: MadeLevel, from: number) => unknown,
  ) {
    const [latest] = listDrafts(store);
    this.draft = new Draft(store, latest?.made ?? blank(mode), latest?.id);
    letSlidersScroll(this.panel);
  }

  /** With a level, it begins a new draft from that. */
  open(made: MadeLevel | null): void {
    const tools = row(
      ...this.history,
      button("Play", () => this.play(this.draft.now, 0), { className: "primary" }),
    );
    const dialog = showDialog("Editor", "editor", this.board.root, this.status, this.tabs.row, this.panel);
    dialog.querySelector("h2")!.after(tools);
    dialog.addEventListener("close", () => this.checker.cancel());
    dialog.addEventListener("keydown", (event) => this.takeKey(event));
    if (made) return this.load(made);
    this.refresh();
    this.board.reveal(this.shape?.y ?? 0);
  }

  offerRun(run: Recording): void {
    this.draft.offerRun(run);
  }

  private get game(): GameEditor {
    return GAMES[this.draft.now.mode];
  }

  /** Lowest first. */
  private get shapes(): Shape[] {
    return this.game.shapesOf(this.draft.now.level).sort((a, b) => a.y - b.y);
  }

  private get shape(): Shape | undefined {
    return this.shapes.find(({ list, index }) => list === this.selection?.list && index === this.selection.index);
  }

  private load(made: MadeLevel, id?: string): void {
    this.draft = new Draft(this.store, made, id);
    // A blank level is not worth keeping until it has been changed.
    if (made.level !== this.game.blank) this.draft.save();
    this.selection = null;
    this.brush = 0;
    this.tabs.choose("add");
    this.refresh();
    this.board.reveal(0);
  }

  /** `act` gives what is selected afterwards. */
  private change(act: (level: Level) => Selection | null): void {
    try {
      this.selection = this.draft.change(act);
      this.refresh();
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      this.draw();
      this.say(`Not changed. ${error.message}`, "unfair");
    }
    if (this.shape) this.board.reveal(this.shape.y);
  }

  private step(by: -1 | 1): void {
    this.draft.step(by);
    this.refresh();
  }

  private select(selection: Selection): void {
    this.selection = selection;
    this.tabs.choose("thing");
    this.draw();
    this.board.reveal(this.shape!.y);
  }

  /** One step above the selected thing, or the highest, on the other side. */
  private nextPlace(): Vector {
    const { x = 1, y = 0, height = 0 } = this.shape ?? this.shapes.at(-1) ?? {};
    return vector(-x, y + height / 2 + this.game.gap);
  }

  private add(at: Vector = this.nextPlace()): void {
    this.change((level) => this.game.brushes[this.brush]!.add(level, at));
  }

  private copy(): void {
    const { list, index, x } = this.shape!;
    const to = vector(x, this.nextPlace().y);
    this.change((level) => {
      const things = listOf(level, list);
      return this.game.move(level, { list, index: things.push({ ...things[index] }) - 1 }, to);
    });
  }

  private remove(): void {
    const { list, index } = this.selection!;
    this.change((level) => (listOf(level, list).splice(index, 1), { list, index: Math.max(0, index - 1) }));
  }

  private takeKey(event: KeyboardEvent): void {
    const key = `${event.ctrlKey || event.metaKey ? "Control+" : ""}${event.key.toLowerCase()}`;
    if ((event.target as HTMLInputElement).type === "text") return;
    if (key === "Control+z" || key === "Control+y") this.step(event.shiftKey || key === "Control+y" ? 1 : -1);
    else if (key === "Control+d" && this.shape) this.copy();
    else if ((key === "delete" || key === "backspace") && this.shape) this.remove();
    else return;
    event.preventDefault();
  }

  private refresh(): void {
    this.verdict = null;
    this.draw();
    this.board.showVerdict(this.game, null);
    this.say("Checking…", "");
    this.checker.check(this.draft.now);
  }

  private draw(): void {
    if (!this.shape) this.selection = null;
    this.board.draw(this.game, this.draft.now.level, this.selection);
    this.history.forEach((each, i) => (each.ariaDisabled = String(!this.draft.canStep(2 * i - 1))));
    this.drawPanel(this.page);
  }

  private say(words: string, look: string): void {
    this.status.textContent = this.draft.isStored
      ? words
      : `There is no room to keep this draft. Save it as a file. ${words}`;
    this.status.dataset.look = look;
  }

  private showVerdict(verdict: Verdict | null): void {
    this.verdict = verdict;
    this.board.showVerdict(this.game, verdict);
    const [first, ...rest] = verdict?.faults ?? [];
    if (!verdict) this.say("The check could not be loaded. Reload the page to try again.", "unfair");
    else if (first)
      this.say(`${this.game.describeFault(first)}${rest.length > 0 ? ` And ${rest.length} more.` : ""}`, "unfair");
    else this.say("Fair: all three stars can be won.", "fair");
  }

  private showFault(): void {
    const fault = this.verdict?.faults[0];
    if (!fault) return;
    const y = this.game.heightOf(fault.at);
    const [nearest] = this.shapes.sort((a, b) => Math.abs(a.y + a.height / 2 - y) - Math.abs(b.y + b.height / 2 - y));
    if (nearest) this.select(nearest);
  }

  private drawPanel(page: keyof typeof PAGES): void {
    const { panel, store, preferences, draft } = this;
    const hadFocus = panel.contains(document.activeElement);
    const { id } = document.activeElement ?? {};
    if (page !== this.page) panel.scrollTop = 0;
    this.page = page;
    const pages = {
      add: () => this.brushControls(),
      thing: () => this.thingControls(),
      level: () => this.fieldControls([...LEVEL_FIELDS, ...this.game.fieldsOf(draft.now.level, null)], null),
      files: () =>
        fileControls({
          store,
          preferences,
          draft,
          open: (made, at) => this.load(made, at),
          begin: (mode) => this.load(blank(mode)),
        }),
    };
    panel.replaceChildren(...pages[page]());
    if (hadFocus) ((id && document.getElementById(id)) || this.board.root).focus({ preventScroll: true });
  }

  private brushControls(): HTMLElement[] {
    const buttons = this.game.brushes.map(({ name, sprite }, i) => {
      const brush = button(name, () => ((this.brush = i), this.add()), {
        id: `brush-${i}`,
        ariaPressed: String(i === this.brush),
      });
      return pictured(brush, sprite);
    });
    return [
      element("div", { className: "brushes" }, ...buttons),
      element("p", {}, `Tap the level to place another. Drag things to move them. ${this.game.legend}`),
    ];
  }

  private thingControls(): HTMLElement[] {
    const { shapes, selection } = this;
    const at = shapes.findIndex(({ list, index }) => list === selection?.list && index === selection.index);
    const go = (label: string, by: number): HTMLElement =>
      button(
        label,
        () => shapes.length > 0 && this.select(shapes.at(at < 0 ? Math.min(by, 0) : (at + by) % shapes.length)!),
        { id: `go-${label}` },
      );
    const steps = [go("Lower", -1), go("Higher", 1)];
    if (!selection) return [row(...steps), element("p", {}, "Tap a thing in the level, or step to it.")];
    return [
      row(
        ...steps,
        button("Copy", () => this.copy(), { id: "copy" }),
        button("Delete", () => this.remove(), { id: "delete" }),
      ),
      row(button("Play from here", () => this.play(this.draft.now, this.game.startOf(shapes[at]!)))),
      ...this.fieldControls(this.game.fieldsOf(this.draft.now.level, selection), selection),
    ];
  }

  private fieldControls(fields: readonly Field[], of: Selection | null): HTMLElement[] {
    /** The object that holds a field, and the field's name in it. */
    const holderOf = (level: Level, key: string): [Record<string, unknown>, string] => {
      const [, inFeat] = key.split(".");
      const holder = of
        ? listOf(level, of.list)[of.index]
        : inFeat
          ? ((level as { feat?: object }).feat ??= { ...this.game.usualFeat })
          : level;
      return [holder as Record<string, unknown>, inFeat ?? key];
    };
    return fields.map((field) => {
      const [holder, name] = holderOf({ ...this.draft.now.level }, field.key);
      return controlFor(field, holder[name], (value) =>
        this.change((level) => ((holderOf(level, field.key)[0][name] = value), this.selection)),
      );
    });
  }
}
