import type { ComponentChild, JSX } from "preact";
import { useContext } from "preact/hooks";
import { words } from "../../words/common";
import { Actions } from "./controls";
import { Dialog, DialogPlace } from "./dialog";

interface ConfirmProps {
  title: string;
  text: ComponentChild;
  /** The label of the button that confirms. */
  label: string;
  onConfirm(): unknown;
}

/** Asks before something that is hard to undo. It opens with the focus on neither button. */
export function Confirm({ title, text, label, onConfirm }: ConfirmProps): JSX.Element {
  const { close } = useContext(DialogPlace);
  function confirm(): void {
    close();
    onConfirm();
  }
  return (
    <Dialog title={title} class="confirm" focusesContent>
      <p>{text}</p>
      <Actions>
        <button onClick={close}>{words.cancel}</button>
        <button class="primary" onClick={confirm}>
          {label}
        </button>
      </Actions>
    </Dialog>
  );
}
