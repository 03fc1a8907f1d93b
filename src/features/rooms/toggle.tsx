import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";

interface ToggleProps {
  label: string;
  isOn: boolean;
  /** Says whether the room took the change. */
  onChange(isOn: boolean): Promise<boolean>;
}

/** It moves at once, and back if the room refuses. */
export function Toggle({ label, isOn, onChange }: ToggleProps): JSX.Element {
  const wanted = useSignal<boolean | null>(null);
  useLayoutEffect(() => void (wanted.value = null), [isOn]);
  async function change({ currentTarget: { checked } }: { currentTarget: HTMLInputElement }): Promise<void> {
    wanted.value = checked;
    if (!(await onChange(checked))) wanted.value = null;
  }
  return (
    <label>
      {label}
      <input type="checkbox" checked={wanted.value ?? isOn} onChange={change} />
    </label>
  );
}
