import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { MAX_PLAYERS_IN_ROOM, type Found } from "../../online/protocol";
import { readRefusal } from "../../online/refusal";
import { Actions, CodeField, NameField } from "../../ui/components/controls";
import { Dialog } from "../../ui/components/dialog";
import { StatusLine, useStatus, type Trouble } from "../../ui/components/status";
import { words as common } from "../../words/common";
import { words } from "../../words/rooms";
import { useMenus } from "../menus/context";

const LOOK_AGAIN_MS = 4000;

interface EntranceProps {
  /** Rejects with the reason. A null code makes a new room. */
  join(code: string | null, name: string): Promise<void>;
}

/** Every way to play with others. */
export function Entrance({ join }: EntranceProps): JSX.Element {
  const menus = useMenus();
  const { navigation, flow, loop, features } = menus;
  const name = useSignal(menus.preferences.now.name);
  const code = useSignal("");
  const status = useStatus();
  const enter = (): unknown => status.follow(words.joining, () => join(code.value, name.value));
  const make = (): unknown => status.follow(words.entrance.making, () => join(null, name.value));
  function playOnOneDevice(): void {
    navigation.closeAll();
    flow.leave(loop.now, { players: 2 });
  }
  return (
    <Dialog title={words.entrance.title} class="entrance">
      <p>{words.entrance.intro(MAX_PLAYERS_IN_ROOM)}</p>
      <NameField value={name.value} onChange={(typed) => (name.value = typed)} />
      <Actions>
        <button class="primary" onClick={make}>
          {words.entrance.make}
        </button>
      </Actions>
      <Actions>
        <CodeField label={words.roomCode} code={code} onSubmit={enter} />
        <button onClick={enter}>{words.join}</button>
      </Actions>
      <StatusLine shown={status.shown.value} />
      <Actions>
        <button onClick={playOnOneDevice}>{words.entrance.twoHere}</button>
        <button onClick={() => features.open("boards", (it) => it.openBoards(menus))}>{common.boards}</button>
      </Actions>
    </Dialog>
  );
}

interface InvitationProps {
  code: string;
  knownName: string;
  find(): Promise<Found>;
  /** `mayCreate` is true once the player has been told that there is no such room. */
  join(name: string, mayCreate: boolean): Promise<void>;
}

/** What pressing Join would do. */
function Outlook({ exists, refusal }: Found): JSX.Element {
  if (refusal) return <p class="trouble">{readRefusal(refusal).message}</p>;
  return <p>{exists ? words.invitation.exists : words.invitation.isNew}</p>;
}

/** Offers to join the room that a link names. */
export function Invitation({ code, knownName, find, join }: InvitationProps): JSX.Element {
  const { invitation } = words;
  const name = useSignal(knownName);
  const status = useStatus();
  /** Null until the server has said. */
  const found = useSignal<Found | null>(null);
  async function look(): Promise<void> {
    found.value = await find();
  }
  const looked = useMemo(() => status.follow(invitation.looking, look), []);
  // The host may unlock the room, or let this player back in, while they wait here.
  useLayoutEffect(() => {
    const timer = setInterval(() => found.value?.refusal && look().catch(() => {}), LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, []);
  async function enter(): Promise<void> {
    await looked;
    await status.follow(words.joining, async () => {
      // If the first look failed, it is repeated. No room is made before the player has read that it will be.
      const isTold = found.value !== null;
      if (!isTold) await look();
      if (isTold || found.value!.exists) await join(name.value, !found.value!.exists);
    });
  }
  return (
    <Dialog title={invitation.title} class="entrance">
      <p class="claim">
        <RoomCode code={code} />
      </p>
      {found.value && <Outlook {...found.value} />}
      <NameField value={name.value} onChange={(typed) => (name.value = typed)} onSubmit={enter} />
      <StatusLine shown={status.shown.value} />
      <Actions>
        <button class="primary" autofocus={knownName !== ""} onClick={enter}>
          {words.join}
        </button>
      </Actions>
    </Dialog>
  );
}

export function RoomCode({ code }: { code: string }): JSX.Element {
  return (
    <b class="code" translate={false}>
      {code}
    </b>
  );
}

/** Why the player is not, or no longer, in a room. */
export function Dismissal({ reason }: { reason: Trouble }): JSX.Element {
  return (
    <Dialog title={words.title}>
      <StatusLine shown={reason} />
    </Dialog>
  );
}
