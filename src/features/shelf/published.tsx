import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { ensureCredential } from "../../client/identity";
import { CATALOG } from "../../games/catalog";
import { REPORT_REASONS, type ReportReason, type ShelfLevel } from "../../online/shelf";
import { Confirm } from "../../ui/components/confirm";
import { Actions } from "../../ui/components/controls";
import { Dialog, DialogPlace } from "../../ui/components/dialog";
import { StatusLine, useStatus, type Status } from "../../ui/components/status";
import { sendLink } from "../../ui/share-sheet";
import { levelAddress } from "../../ui/site";
import { words as common } from "../../words/common";
import { words as editorWords } from "../../words/editor";
import { words } from "../../words/shelf";
import { useMenus } from "../menus/context";
import { client } from "./server";

function Report({ code, onSent }: { code: string; onSent(): unknown }): JSX.Element {
  const { store } = useMenus();
  const { close } = useContext(DialogPlace);
  const status = useStatus();
  const { title, explanation, reasons, sending } = words.reporting;
  async function send(reason: ReportReason): Promise<void> {
    if (!(await status.follow(sending, () => client.report(ensureCredential(store), code, reason)))) return;
    close();
    onSent();
  }
  return (
    <Dialog title={title} focusesContent>
      <p>{explanation}</p>
      <Actions>
        {REPORT_REASONS.map((reason) => (
          <button onClick={() => send(reason)}>{reasons[reason]}</button>
        ))}
      </Actions>
      <StatusLine shown={status.shown.value} />
    </Dialog>
  );
}

interface PublishedProps {
  published: Signal<ShelfLevel | undefined>;
  /** How long its maker's run took. */
  ticks: number;
  status: Status;
}

/** The buttons for what can be done with a level on the server. */
export function PublishedButtons({ published, ticks, status }: PublishedProps): JSX.Element {
  const menus = useMenus();
  const { store, navigation, features } = menus;
  const { close } = useContext(DialogPlace);
  const { code, mode, level, isOwn, isLiked, isReported } = published.value!;

  function like(): Promise<boolean> {
    return status.follow("", async () => {
      await client.like(ensureCredential(store), code, !isLiked);
      const now = published.value!;
      published.value = { ...now, isLiked: !isLiked, likes: now.likes + Number(!isLiked) - Number(now.isLiked) };
    });
  }
  function report(): void {
    navigation.open(
      <Report code={code} onSent={() => (published.value = { ...published.value!, isReported: true })} />,
    );
  }
  async function withdraw(): Promise<void> {
    if (await status.follow("", () => client.withdraw(ensureCredential(store), code))) close();
  }
  async function share(): Promise<void> {
    status.shown.value = await sendLink(levelAddress(code), editorWords.files.invitation(level.title));
  }
  const pickForRoom = (): Promise<void> => features.open("rooms", (it) => it.playInRoom(menus, { code, ticks }));

  return (
    <>
      {!isOwn && (
        <button class="like" aria-pressed={isLiked} onClick={like}>
          {words.like}
        </button>
      )}
      <button onClick={share}>{common.shareLink}</button>
      <button onClick={() => status.follow("", pickForRoom)}>{words.forRoom}</button>
      <button onClick={() => features.open("boards", (it) => it.openBoards(menus, level, CATALOG[mode].rules))}>
        {common.board}
      </button>
      {isOwn ? (
        <button onClick={() => navigation.open(<Confirm {...words.confirmWithdraw} onConfirm={withdraw} />)}>
          {words.withdraw}
        </button>
      ) : (
        <button disabled={isReported} onClick={report}>
          {isReported ? words.reported : words.report}
        </button>
      )}
    </>
  );
}
