import type { ReadonlySignal } from "@preact/signals";
import { credentialOf, ensureCredential } from "../../client/identity";
import { RoomClient } from "../../client/room-client";
import { rememberSeat, type RememberedSeat } from "../../client/seat-memory";
import type { GameId } from "../../games/list";
import { CodeSchema, NameSchema, parseMessage, ROUND_SECONDS, type Found, type Profile } from "../../online/protocol";
import type { Refusal } from "../../online/refusal";
import { clamp } from "../../physics/scalar";
import { TICK } from "../../simulation/time";
import { Confirm } from "../../ui/components/confirm";
import { notify } from "../../ui/notices";
import { serverAddress } from "../../ui/site";
import { words } from "../../words/rooms";
import { signalOf, type Menus } from "../menus/context";
import { changeNameInPassing } from "../name/change";
import { tryToLoad } from "../picker/load-game";
import { Dismissal } from "./entrance";
import { Lobby, type LobbyPage } from "./lobby";
import { RoundSession } from "./round-session";
import type { RoomState } from "./state";

/** A null code asks for a new room. */
type WantedSeat = Omit<RememberedSeat, "code"> & { code: string | null };

/** A published level, and how long its maker's run took. */
export interface PickedLevel {
  code: string;
  ticks: number;
}

interface JoinOptions {
  mayCreate: boolean;
  /** The name becomes the player's own. */
  keepsName: boolean;
}

export async function findRoom({ store }: Menus, code: string): Promise<Found> {
  const client = new RoomClient(serverAddress());
  const credential = credentialOf(store.save) || undefined;
  return client.request({ type: "find", code, credential }).finally(() => client.close());
}

/** Gets the player into a room and out again, and between its lobby and its rounds. */
class Membership {
  /** Null while the player is in no room. */
  private joined: { client: RoomClient; seat: RememberedSeat; state: ReadonlySignal<RoomState> } | null = null;
  private session: RoundSession | null = null;
  private preloaded: GameId | null = null;
  private isJoining: boolean = false;

  constructor(private readonly menus: Menus) {
    const { loop, preferences } = menus;
    loop.events.on("rules", () => this.followRounds());
    let last = preferences.now;
    preferences.events.on("change", () => {
      const { now } = preferences;
      const isNewLook = now.character !== last.character || now.outfit !== last.outfit;
      // A name that the boards have sent back is not the player's choice for this room.
      const isNewName = now.name !== last.name && now.name !== "" && now.nameOnBoards !== "sent";
      last = now;
      if (!this.joined || !(isNewLook || isNewName)) return;
      const changes = isNewName && !this.joined.seat.isScreen ? { name: now.name } : {};
      this.changeSeat(changes).catch((refusal: Refusal) => refusal.isTemporary || notify(refusal.message));
    });
  }

  /** Rejects with the reason. */
  async join(wanted: WantedSeat, { mayCreate, keepsName }: JoinOptions): Promise<void> {
    if (this.isJoining || this.joined) return;
    const { store, presence, navigation } = this.menus;
    const name = parseMessage(NameSchema, wanted.name);
    const code = wanted.code === null ? null : parseMessage(CodeSchema, wanted.code);
    const client = new RoomClient(serverAddress());
    this.isJoining = true;
    try {
      const profile = this.profileOf({ ...wanted, name });
      await client.join({ code, mayCreate, credential: ensureCredential(store), tab: wanted.tab, profile });
    } catch (error) {
      client.close();
      throw error;
    } finally {
      this.isJoining = false;
    }

    if (keepsName) changeNameInPassing(this.menus, name);
    const state = signalOf(
      () => ({ room: client.room!, seat: client.seat, isSeated: client.isSeated }),
      (update) => client.events.on("change", update),
    );
    this.joined = { client, state, seat: { ...wanted, name, code: client.room!.code } };
    presence.set(true);
    rememberSeat(this.joined.seat);
    state.subscribe(({ room }) => this.preload(room.settings.mode));
    client.events.on("dismissed", (refusal) => {
      this.forget();
      navigation.openAlone(<Dismissal reason={refusal} />);
    });
    this.showLobby(client.room!.match?.isOver === false ? "results" : "players");
  }

  showLobby(first: LobbyPage): void {
    const { client, state } = this.joined!;
    const { flow, loop, navigation } = this.menus;
    const setBigScreen = (isScreen: boolean): Promise<void> => this.changeSeat({ isScreen });
    // The answer to a join can arrive after the player has started a run.
    flow.pause(loop.now);
    navigation.openAlone(
      <Lobby client={client} state={state} first={first} setBigScreen={setBigScreen} leave={() => this.askToLeave()} />,
    );
  }

  /** Sets the room to a published level. It rejects with the reason, such as that the player is not its host. */
  async pickLevel({ code, ticks }: PickedLevel): Promise<void> {
    const { client } = this.joined!;
    const { mode, rounds, seconds: limit } = client.room!.settings;
    // Others need somewhat longer than its maker did.
    const seconds = clamp(30 * Math.ceil((1.25 * ticks * TICK) / 30), limit, ROUND_SECONDS.most);
    await client.request({ type: "configure", settings: { mode, level: null, code, rounds, seconds } });
  }

  private async changeSeat(changes: Partial<RememberedSeat>): Promise<void> {
    const joined = this.joined!;
    await joined.client.setProfile(this.profileOf({ ...joined.seat, ...changes }));
    joined.seat = { ...joined.seat, ...changes };
    if (this.joined === joined) rememberSeat(joined.seat);
  }

  private profileOf({ name, isScreen }: Pick<Profile, "name" | "isScreen">): Profile {
    const { character, outfit } = this.menus.preferences.now;
    // A save can hold any text there, and the server takes only what could be an id.
    const asId = (text: string): string => text.replace(/\W/g, "");
    return { name, isScreen, character: asId(character), outfit: asId(outfit) };
  }

  /** So that a round's countdown does not wait for a download. If this fails, the round asks again. */
  private preload(mode: GameId): void {
    if (this.preloaded === mode) return;
    this.preloaded = mode;
    tryToLoad({ mode, themeId: this.menus.picker.loaded.themeId })
      .then(({ definition }) => definition.loadSpectatorView())
      .catch(() => {});
  }

  private askToLeave(): void {
    if (this.joined!.client.room!.match?.isOver !== false) return this.leave();
    this.menus.navigation.open(<Confirm {...words.confirmLeave} onConfirm={() => this.leave()} />);
  }

  private leave(): void {
    void this.joined!.client.leave();
    this.forget();
    this.menus.navigation.closeAll();
  }

  private forget(): void {
    this.session?.close();
    this.session = this.joined = null;
    this.menus.presence.set(false);
    rememberSeat(null);
    const address = new URL(location.href);
    address.searchParams.delete("room");
    history.replaceState(history.state, "", address);
  }

  /** On every frame: begins a round that the room has announced, and goes back to the lobby after it. */
  private followRounds(): void {
    if (!this.joined) return;
    const { client, seat } = this.joined;
    const { match } = client.room!;
    if (match?.round.endedAt === null && match.round.id !== this.session?.id) {
      this.session?.close();
      const buttons = { leave: () => this.askToLeave(), openLobby: () => this.showLobby("players") };
      this.session = new RoundSession(this.menus, client, match, seat.isScreen, buttons);
    }
    if (!this.session || this.session.update()) return;
    this.session.close();
    this.session = null;
    this.showLobby("results");
  }
}

let membership: Membership | undefined;

export function membershipOf(menus: Menus): Membership {
  return (membership ??= new Membership(menus));
}
