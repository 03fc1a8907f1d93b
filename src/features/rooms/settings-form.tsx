import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { WORLDS } from "../../games/levels";
import { GAME_IDS, type GameId } from "../../games/list";
import { PRESENTATIONS } from "../../games/presentations";
import { MAX_ROUNDS, ROUND_SECONDS, type RoomSettings } from "../../online/protocol";
import { formatSeconds } from "../../words/dates";
import { words } from "../../words/rooms";

const LENGTHS = [30, 60, ROUND_SECONDS.usual, 180, ROUND_SECONDS.most];
const CHOICES = ["mode", "level", "code", "rounds", "seconds"] as const;

interface ListProps {
  label: string;
  value: string | number;
  onChoose(value: string): unknown;
  children: ComponentChildren;
}

function List({ label, value, onChoose, children }: ListProps): JSX.Element {
  return (
    <label>
      {label}
      <select aria-label={label} value={String(value)} onChange={({ currentTarget }) => onChoose(currentTarget.value)}>
        {children}
      </select>
    </label>
  );
}

interface FormProps {
  settings: RoomSettings;
  disabled: boolean;
  /** Says whether the room took the settings. */
  onChange(settings: RoomSettings): Promise<boolean>;
}

/** What the host picks. */
export function SettingsForm({ settings, disabled, onChange }: FormProps): JSX.Element {
  const { form } = words;
  /** The host's latest choice, until the room has it. The echo of an earlier one must not undo it. */
  const awaited = useSignal<RoomSettings | null>(null);
  const shown = awaited.value ?? settings;
  const hasArrived = awaited.value && CHOICES.every((choice) => awaited.value![choice] === settings[choice]);
  useLayoutEffect(() => {
    if (hasArrived) awaited.value = null;
  });

  async function change(changes: Partial<RoomSettings>): Promise<void> {
    const chosen = (awaited.value = { ...shown, ...changes });
    if (!(await onChange({ ...chosen, published: undefined }))) awaited.value = null;
  }

  return (
    <fieldset class="choices" aria-label={form.title} disabled={disabled}>
      <List
        label={form.mode}
        value={shown.mode}
        onChoose={(mode) => change({ mode: mode as GameId, level: null, code: undefined })}
      >
        {GAME_IDS.map((mode) => (
          <option value={mode}>{PRESENTATIONS[mode].name}</option>
        ))}
      </List>
      <List
        label={form.level}
        value={shown.code ?? shown.level ?? ""}
        onChoose={(level) => change({ level: level || null, code: undefined })}
      >
        {shown.code && (
          <option value={shown.code} translate={false}>
            {shown.published?.title}
          </option>
        )}
        <option value="">{form.endless}</option>
        {WORLDS[shown.mode].map(({ name, levels }) => (
          <optgroup key={levels[0]!.id} label={name}>
            {levels.map(({ id, number, level }) => (
              <option value={id}>
                {number}. {level.title}
              </option>
            ))}
          </optgroup>
        ))}
      </List>
      <List label={form.rounds} value={shown.rounds} onChoose={(rounds) => change({ rounds: Number(rounds) })}>
        {Array.from({ length: MAX_ROUNDS }, (_, i) => (
          <option value={i + 1}>{i + 1}</option>
        ))}
      </List>
      <List label={form.seconds} value={shown.seconds} onChoose={(seconds) => change({ seconds: Number(seconds) })}>
        {[...new Set([...LENGTHS, shown.seconds])].map((length) => (
          <option value={length}>{formatSeconds(length)}</option>
        ))}
      </List>
    </fieldset>
  );
}
