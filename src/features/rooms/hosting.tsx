import { useSignal, type ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { RoomClient } from "../../client/room-client";
import type { RemovedPlayer } from "../../online/protocol";
import { Confirm } from "../../ui/components/confirm";
import { Dialog } from "../../ui/components/dialog";
import { StatusLine, useStatus } from "../../ui/components/status";
import { fill, Typed } from "../../ui/components/text";
import { words } from "../../words/rooms";
import { useMenus } from "../menus/context";
import type { Ask, RoomState } from "./state";

// The controls that only a host has.

export function RemoveButton({ name, onRemove }: { name: string; onRemove(): unknown }): JSX.Element {
  return (
    <button class="remove" aria-label={words.lobby.remove(name)} onClick={onRemove}>
      ×
    </button>
  );
}

/** It is a dialog of its own, so that a big screen shows these names only if its host asks to see them. */
export function RemovedPlayers({
  client,
  state,
}: {
  client: RoomClient;
  state: ReadonlySignal<RoomState>;
}): JSX.Element {
  const { removed } = words;
  const players = useSignal<RemovedPlayer[] | null>(null);
  const status = useStatus();
  const { room } = state.value;
  useLayoutEffect(
    () => void status.follow("", async () => (players.value = await client.request({ type: "removed" }))),
    [room.removed, room.leagueVersion],
  );
  const letBack = (player: string): unknown => status.follow("", () => client.request({ type: "letBack", player }));
  return (
    <Dialog title={removed.title}>
      <p>{players.value?.length === 0 ? removed.none : removed.explanation}</p>
      <StatusLine shown={status.shown.value} />
      <table class="runs">
        <tbody>
          {players.value?.toReversed().map(({ id, name }) => (
            <tr key={id}>
              <td>{name ? <Typed>{name}</Typed> : removed.unnamed}</td>
              <td>
                <button aria-label={removed.letBackNamed(name || removed.unnamed)} onClick={() => letBack(id)}>
                  {removed.letBack}
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}

/** For the owner: gives the room to somebody else who is here. */
export function HandOver({ room, seat, ask }: RoomState & { ask: Ask }): JSX.Element | null {
  const { navigation } = useMenus();
  const { handOver } = words;
  const others = room.seats.filter(({ id, isAway }) => id !== seat && !isAway);
  function choose({ currentTarget: list }: { currentTarget: HTMLSelectElement }): void {
    const chosen = others.find(({ id }) => id === Number(list.value));
    list.value = "";
    if (!chosen) return;
    const text = fill(handOver.text, <Typed>{chosen.name}</Typed>);
    const onConfirm = (): unknown => ask({ type: "handOver", seat: chosen.id });
    navigation.open(<Confirm {...handOver} text={text} onConfirm={onConfirm} />);
  }
  if (others.length === 0) return null;
  return (
    <div class="choices hand-over">
      <select aria-label={handOver.list} onChange={choose}>
        <option value="">{handOver.list}</option>
        {others.map(({ id, name }) => (
          <option key={id} value={id} translate={false}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
