import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { renderSVG } from "uqr";
import { isLoopback } from "../../online/loopback";
import { Actions, LinkBox } from "../../ui/components/controls";
import { fill } from "../../ui/components/text";
import { sendLink } from "../../ui/share-sheet";
import { SERVER_URL, siteAddress } from "../../ui/site";
import { words as common } from "../../words/common";
import { words } from "../../words/rooms";
import { RoomCode } from "./entrance";

const HOST_COMMANDS = ["npm start -- --host", "icejump --host"];

/** A room's code, link and QR code. `networkUrl` is where others can reach a server that runs on this machine. */
export function Invite({ code, networkUrl }: { code: string; networkUrl: string | null }): JSX.Element {
  const { invite } = words;
  const address = SERVER_URL === "./" ? (networkUrl ?? location.origin + location.pathname) : siteAddress();
  const link = `${address}?room=${code}`;
  const status = useSignal("");
  const qrCode = useMemo(() => renderSVG(link, { border: 3, blackColor: "#182456" }), [link]);
  const commands = HOST_COMMANDS.map((command) => <kbd translate={false}>{command}</kbd>);
  return (
    <section class="invite" aria-label={invite.title}>
      <img src={`data:image/svg+xml,${encodeURIComponent(qrCode)}`} alt={invite.qrCode} />
      <p>
        {words.roomCode}
        <RoomCode code={code} />
        <small translate={false}>{address.replace(/^\w+:..|\/$/g, "")}</small>
      </p>
      <Actions>
        <LinkBox link={link} />
        <button onClick={async () => (status.value = await sendLink(link, invite.message))}>{common.shareLink}</button>
      </Actions>
      <p role="status">{status.value}</p>
      {isLoopback(link) && <p class="trouble">{fill(invite.onlyHere, ...commands)}</p>}
    </section>
  );
}
