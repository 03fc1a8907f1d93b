import type { JSX } from "preact";
import { MAX_PLAYERS_IN_ROOM } from "../../online/protocol";
import { Typed } from "../../ui/components/text";
import { words } from "../../words/rooms";
import { RemoveButton } from "./hosting";
import { Portrait } from "./results";
import type { Ask, RoomState } from "./state";

/** Everybody who is in the room. */
export function Seats({ room, seat: ownSeat, ask }: RoomState & { ask: Ask }): JSX.Element {
  const { lobby } = words;
  const { seats, host, isLocked } = room;
  const count = seats.filter(({ isScreen }) => !isScreen).length;
  const describeOpen = count >= MAX_PLAYERS_IN_ROOM ? lobby.playersFull : lobby.players;
  const isOwner = seats.some((seat) => seat.id === ownSeat && seat.isOwner);
  return (
    <>
      <h3>{(isLocked ? lobby.playersLocked : describeOpen)(count)}</h3>
      <ul class="seats">
        {seats.map((seat) => {
          const { id, name, isAway, isScreen } = seat;
          const holds = {
            you: id === ownSeat,
            host: id === host && seat.isOwner,
            standIn: id === host && !seat.isOwner,
            screen: isScreen,
            away: isAway,
          };
          const roles = (Object.keys(holds) as (keyof typeof holds)[]).filter((role) => holds[role]);
          return (
            <li key={id} class={roles.join(" ")}>
              <Portrait owner={seat} />
              <span>
                <Typed>{name}</Typed>
                <small>{roles.map((role) => lobby.roles[role]).join(", ")}</small>
              </span>
              {host === ownSeat && !holds.you && (isOwner || !seat.isOwner) && (
                <RemoveButton name={name} onRemove={() => ask({ type: "remove", seat: id })} />
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}
