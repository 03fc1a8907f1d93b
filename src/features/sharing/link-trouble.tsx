import type { JSX } from "preact";
import { Dialog } from "../../ui/components/dialog";
import { StatusLine, type Trouble } from "../../ui/components/status";

/** Whether a reload could open a link that has failed. Such a link stays in the page's address. */
export function mayOpenLater({ isTemporary, code }: Trouble): boolean {
  return isTemporary === true || code === "otherVersion";
}

/** Says why a server could not open a link. */
export function LinkTrouble({ title, trouble }: { title: string; trouble: Trouble }): JSX.Element {
  return (
    <Dialog title={title}>
      <StatusLine shown={trouble} />
    </Dialog>
  );
}
