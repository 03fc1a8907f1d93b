import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { listOf, type Field, type Selection } from "../../games/editor";
import type { Level } from "../../simulation/level";
import { words } from "../../words/editor";
import type { EditorState } from "./state";

interface ControlProps<Kind> {
  field: Extract<Field, Kind>;
  value: unknown;
  set(value: unknown): void;
}

/** What is typed becomes one step of the draft, when the field is left or the editor closes. */
function TextControl({ field, value, set }: ControlProps<{ mostCharacters: number }>): JSX.Element {
  const typed = useSignal<string | null>(null);
  function commit(): void {
    if (typed.value !== null) set(typed.value);
    typed.value = null;
  }
  useLayoutEffect(() => commit, []);
  return (
    <label>
      {field.label}
      <input
        type="text"
        value={typed.value ?? String(value ?? "")}
        maxLength={field.mostCharacters}
        onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
        onChange={commit}
      />
    </label>
  );
}

/** A drag becomes one step of the draft, when the slider is let go. */
function RangeControl({ field, value, set }: ControlProps<{ step: number }>): JSX.Element {
  const dragged = useSignal<number | null>(null);
  const shown = dragged.value ?? Number(value ?? field.usual);
  function commit({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    dragged.value = null;
    set(currentTarget.valueAsNumber);
  }
  return (
    <label>
      <span>
        {field.label} <b>{shown}</b>
      </span>
      <input
        type="range"
        aria-label={field.label}
        min={field.range[0]}
        max={field.range[1]}
        step={field.step}
        value={shown}
        onInput={({ currentTarget }) => (dragged.value = currentTarget.valueAsNumber)}
        onChange={commit}
      />
    </label>
  );
}

/** Each press goes on to the next choice, which works alike by touch, keys and gamepad. */
function ChoiceControl({ field, value, set }: ControlProps<{ names: readonly string[] }>): JSX.Element {
  const { label, choices, names } = field;
  const index = choices.findIndex((choice) => String(choice) === String(value));
  // A level file can hold a value that is not among the choices, or spell out the default.
  const name = names[index] ?? (Array.isArray(value) && value.length > 0 ? value.join(", ") : names[0]!);
  return (
    <div class="binding">
      {label}
      <button aria-label={words.choice(label, name)} onClick={() => set(choices[(index + 1) % choices.length])}>
        {name}
      </button>
    </div>
  );
}

/** The controls of a thing or, with no selection, of the level itself. */
export function Fields({
  state,
  fields,
  of,
}: {
  state: EditorState;
  fields: readonly Field[];
  of: Selection | null;
}): JSX.Element[] {
  /** The object that holds a field, and the field's name in it. */
  function holderOf(level: Level, key: string): [Record<string, unknown>, string] {
    if (of) return [listOf(level, of.list)[of.index] as Record<string, unknown>, key];
    const path = key.split(".");
    const name = path.pop()!;
    let holder = level as unknown as Record<string, unknown>;
    if (path[0] === "feat") holder.feat ??= { ...state.game.usualFeat };
    for (const step of path) holder = holder[step] as Record<string, unknown>;
    return [holder, name];
  }

  return fields.map((field) => {
    const [holder, name] = holderOf({ ...state.made.value.level }, field.key);
    const changesKindOfFeat = field.key.startsWith("feat.") && name !== "count";
    const set = (value: unknown): void =>
      state.change(
        (level) => {
          holderOf(level, field.key)[0][name] = value;
          return state.selection.value;
        },
        changesKindOfFeat ? "feat" : undefined,
      );
    const props = { value: holder[name], set };
    if ("mostCharacters" in field) return <TextControl key={field.key} field={field} {...props} />;
    if ("range" in field) return <RangeControl key={field.key} field={field} {...props} />;
    return <ChoiceControl key={field.key} field={field} {...props} />;
  });
}
