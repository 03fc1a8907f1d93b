import { createKey } from "../../client/identity";
import { recallSeat, rememberSeat } from "../../client/seat-memory";
import { CodeSchema, parseMessage } from "../../online/protocol";
import type { Refusal } from "../../online/refusal";
import type { Trouble } from "../../ui/components/status";
import { notify } from "../../ui/notices";
import { SERVER_URL } from "../../ui/site";
import { words } from "../../words/rooms";
import type { Menus } from "../menus/context";
import { Dismissal, Entrance, Invitation } from "./entrance";
import { findRoom, membershipOf, type PickedLevel } from "./membership";
import "./rooms.css";

const REJOIN = { tries: 10, everyMs: 1000 };

/** What the page's address says about a room. */
interface RoomLink {
  room: string | undefined;
  name: string | undefined;
  screen: boolean;
}

/** A null code makes a new room. */
function enter(menus: Menus, code: string | null, name: string): Promise<void> {
  const seat = { code, name, tab: createKey(), isScreen: false };
  return membershipOf(menus).join(seat, { mayCreate: code === null, keepsName: true });
}

/** Opens the lobby of the player's room or, if they are in none, the ways to play with others. */
export function openFriends(menus: Menus): void {
  const membership = membershipOf(menus);
  if (menus.presence.isInRoom) return membership.showLobby("players");
  menus.navigation.open(<Entrance join={(code, name) => enter(menus, code, name)} />);
}

/** Sets the player's room to a published level, or else the room that they make next. It rejects with the reason. */
export async function playInRoom(menus: Menus, level: PickedLevel): Promise<void> {
  const membership = membershipOf(menus);
  if (menus.presence.isInRoom) {
    await membership.pickLevel(level);
    return membership.showLobby("game");
  }
  async function join(code: string | null, name: string): Promise<void> {
    await enter(menus, code, name);
    if (code !== null || !menus.presence.isInRoom) return;
    // The lobby has taken the place of the dialog that could show a refusal.
    await membership.pickLevel(level).catch(({ message }: Refusal) => notify(message));
  }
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
  const seat = isReload ? remembered : { code, name, isScreen: screen };
  const join = (typed: string, mayCreate: boolean, tab: string = createKey()): Promise<void> =>
    membership.join({ ...seat, tab, name: typed }, { mayCreate, keepsName: typed !== seat.name && !seat.isScreen });
  const invite = (): void =>
    void navigation.openAlone(
      <Invitation code={code} knownName={seat.name} find={() => findRoom(menus, code)} join={join} />,
    );
  if (!isReload) return invite();
  rejoin(() => join(seat.name, false, remembered.tab)).catch(() => {
    rememberSeat(null);
    invite();
  });
}

/** A page can be back sooner than the server that it lost, so a fault that may pass is waited out. */
async function rejoin(join: () => Promise<void>): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      return await join();
    } catch (error) {
      if (tries === REJOIN.tries || !(error as Refusal).isTemporary) throw error;
      await new Promise((resume) => setTimeout(resume, REJOIN.everyMs));
    }
  }
}
