import type { Signal } from "@preact/signals";
import type { ComponentChildren, CSSProperties, JSX } from "preact";
import { shorten } from "../../recording/name-length";
import { words } from "../../words/common";

/** A row of buttons. */
export function Actions({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="actions">{children}</div>;
}

interface TabsProps<Key extends string> {
  names: Partial<Record<Key, string>>;
  chosen: Key;
  onChoose(key: Key): void;
}

/** A row of buttons of which one is pressed. */
export function Tabs<Key extends string>({ names, chosen, onChoose }: TabsProps<Key>): JSX.Element {
  return (
    <div class="tabs">
      {(Object.keys(names) as Key[]).map((key) => (
        <button key={key} aria-pressed={key === chosen} onClick={() => onChoose(key)}>
          {names[key]}
        </button>
      ))}
    </div>
  );
}

/** The key code of every key that an input method handles. */
const COMPOSING = 229;

/** A `keydown` handler for a text field's Enter. The Enter that confirms a word in an input method is not one. */
function onEnter(act: () => unknown): (event: KeyboardEvent) => void {
  return (event) => {
    // Safari ends the composition before it sends that key, so only the key code tells.
    if (event.key !== "Enter" || event.isComposing || event.keyCode === COMPOSING) return;
    // Without this, the same key would press a button of the dialog that the handler opens.
    event.preventDefault();
    if (!event.repeat) act();
  };
}

interface NameFieldProps {
  value: string;
  onChange(name: string): void;
  onSubmit?(): unknown;
  placeholder?: string;
  autofocus?: boolean;
}

export function NameField({ value, onChange, onSubmit, placeholder, autofocus }: NameFieldProps): JSX.Element {
  // `maxLength` would count UTF-16 units, and so an emoji as two or more.
  function type({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const name = shorten(input.value);
    if (name !== input.value) input.value = name;
    onChange(name);
  }
  return (
    <label>
      {words.yourName}
      <input
        type="text"
        value={value}
        placeholder={placeholder}
        autofocus={autofocus ?? value === ""}
        onInput={type}
        onKeyDown={onSubmit && onEnter(onSubmit)}
      />
    </label>
  );
}

interface CodeFieldProps {
  label: string;
  code: Signal<string>;
  onSubmit(): unknown;
}

/** For typing the code of a room or a level. */
export function CodeField({ label, code, onSubmit }: CodeFieldProps): JSX.Element {
  return (
    <input
      type="text"
      aria-label={label}
      placeholder={label}
      autocapitalize="characters"
      autocomplete="off"
      spellcheck={false}
      value={code.value}
      onInput={({ currentTarget }) => (code.value = currentTarget.value)}
      onKeyDown={onEnter(onSubmit)}
    />
  );
}

/** A link that can be copied by hand. */
export function LinkBox({ link }: { link: string }): JSX.Element {
  return (
    <input
      type="text"
      readOnly
      aria-label={words.link}
      value={link}
      onFocus={(event) => event.currentTarget.select()}
    />
  );
}

/** `path` is an SVG path of lines, in a square of 24. */
export function Icon({ path, weight }: { path: string; weight?: number }): JSX.Element {
  return (
    <svg viewBox="0 0 24 24">
      <path d={path} stroke-width={weight} />
    </svg>
  );
}

/** A line through some points, in a picture that CSS stretches over its parent. */
export function Polyline({ viewBox, points }: { viewBox: string; points: readonly number[][] }): JSX.Element {
  return (
    <svg viewBox={viewBox} preserveAspectRatio="none" aria-hidden>
      <polyline points={points.join(" ")} />
    </svg>
  );
}

/** A `style` that sets CSS variables: `{ x: 1 }` gives `--x: 1`. */
export function variables(values: Record<string, string | number | undefined>): CSSProperties {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [`--${name}`, value]));
}
