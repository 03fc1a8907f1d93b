import { createContext, type ComponentChildren, type JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../../words/common";
import "./dialog.css";
import "./forms.css";

/** A dialog's place in the stack of `Navigation`. */
export const DialogPlace = createContext({ isTop: true, close: (): void => {} });

interface DialogProps {
  title: string;
  class?: string;
  /** Between the title and the Done button. */
  heading?: ComponentChildren;
  /** Under the part that scrolls. */
  footer?: ComponentChildren;
  /** It opens with the focus on no button, so that a jump key that is still being tapped presses nothing. */
  focusesContent?: boolean;
  children: ComponentChildren;
}

/** A modal dialog, which shows while it is on top of the stack. Done, Esc and a tap beside it close it. */
export function Dialog({ title, class: name, heading, footer, focusesContent, children }: DialogProps): JSX.Element {
  const { isTop, close } = useContext(DialogPlace);
  const root = useRef<HTMLDialogElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const focusedLast = useRef<HTMLElement | null>(null);
  const pressed = useRef<EventTarget | null>(null);

  useLayoutEffect(() => {
    const dialog = root.current!;
    if (!isTop) return undefined;
    const focus = focusedLast.current ?? (focusesContent ? content.current : null);
    dialog.showModal();
    focus?.focus();
    return () => {
      dialog.close();
      // The browser gives the focus back to the button that opened the dialog, and Space would then press that
      // button instead of playing. After a blur, Tab still goes on from there.
      (document.activeElement as HTMLElement | null)?.blur();
    };
  }, [isTop]);

  // A click on the dialog element itself is one on its backdrop, since its contents fill it.
  function closeFromBackdrop({ target }: MouseEvent): void {
    if (target === root.current && pressed.current === target) close();
  }
  function cancel(event: Event): void {
    // A file input's own "cancel" bubbles up to here.
    if (event.target !== root.current) return;
    event.preventDefault();
    close();
  }

  return (
    <dialog
      ref={root}
      class={name}
      aria-label={title}
      onCancel={cancel}
      // A browser closes a dialog without asking if Esc or Back comes twice with no gesture between.
      onClose={({ currentTarget }) => isTop && !currentTarget.open && close()}
      onFocusIn={({ target }) => (focusedLast.current = target as HTMLElement)}
      onPointerDown={({ target }) => (pressed.current = target)}
      onClick={closeFromBackdrop}
    >
      <header>
        <h2>{title}</h2>
        {heading}
        <button class="primary done" onClick={close}>
          {words.done}
        </button>
      </header>
      <div ref={content} class="content" tabIndex={0} role="group" aria-label={title}>
        {children}
      </div>
      {footer}
    </dialog>
  );
}

/** A dialog that only says something. */
export function Message({ title, text }: { title: string; text: string }): JSX.Element {
  return (
    <Dialog title={title}>
      <p role="alert">{text}</p>
    </Dialog>
  );
}
