import { createKey } from "../../client/identity";
import { recallSeat, rememberSeat } from "../../client/seat-memory";
import { CodeSchema, parseMessage } from "../../online/protocol";
import type { Trouble } from "../../ui/components/status";
import { SERVER_URL } from "../../ui/site";
import { words } from "../../words/rooms";
import type { Menus } from "../menus/context";
import { Dismissal, Entrance, Invitation } from "./entrance";
import { findRoom, membershipOf } from "./membership";
import "./rooms.css";

/** What the page's address says about a room. */
interface RoomLink {
  room: string | undefined;
  name: string | undefined;
  screen: boolean;
}

/** Opens the lobby of the player's room or, if they are in none, the ways to play with others. */
export function openFriends(menus: Menus): void {
  const membership = membershipOf(menus);
  if (menus.presence.isInRoom) return membership.showLobby("players");
  const join = (code: string | null, name: string): Promise<void> =>
    membership.join({ code, name, tab: createKey(), isScreen: false }, { mayCreate: code === null, keepsName: true });
  menus.navigation.open(<Entrance join={join} />);
}

/** At the start of a visit: follows a room's link, or takes a seat again after a reload. */
export function resumeRoom(menus: Menus, { room, name: linkName, screen }: RoomLink): void {
  const { navigation, preferences } = menus;
  const refuse = (reason: Trouble): void => void navigation.openAlone(<Dismissal reason={reason} />);
  if (!SERVER_URL) return refuse({ message: words.noServer });
  const remembered = recallSeat();
  let code: string | undefined;
  try {
    code = room === undefined ? remembered?.code : parseMessage(CodeSchema, room);
  } catch (error) {
    return refuse(error as Trouble);
  }
  if (code === undefined) return;

  const membership = membershipOf(menus);
  const isReload = remembered?.code === code;
  const name = linkName ?? (screen ? words.screenName : preferences.now.name);
  const seat = isReload ? remembered : { code, name, tab: createKey(), isScreen: screen };
  const join = (typed: string, mayCreate: boolean): Promise<void> =>
    membership.join({ ...seat, name: typed }, { mayCreate, keepsName: typed !== seat.name && !seat.isScreen });
  const invite = (): void =>
    void navigation.openAlone(
      <Invitation code={code} knownName={seat.name} exists={() => findRoom(code)} join={join} />,
    );
  if (!isReload) return invite();
  join(seat.name, false).catch(() => {
    rememberSeat(null);
    invite();
  });
}
