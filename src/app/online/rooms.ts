import { createKey, ensureKey } from "../../client/identity";
import { RoomClient } from "../../client/room-client";
import { recallSeat, rememberSeat, type RememberedSeat } from "../../client/seat-memory";
import { CodeSchema, NameSchema, parseMessage, type Profile } from "../../online/protocol";
import type { Refusal } from "../../online/refusal";
import { currentDialog } from "../../input/commands";
import type { GameId } from "../../games/list";
import { byId } from "../../ui/dom";
import { showDismissal, showEntrance, showInvitation } from "../../ui/online/entrance";
import { Lobby } from "../../ui/online/lobby";
import type { App } from "../app";
import { tryToLoad } from "../../features/picker/load-game";
import type { Options } from "../options";
import { createPortraits } from "./portraits";
import { RoundSession } from "./round-session";

/** Gets the player into a room and out again, and between its lobby and its rounds. */
export class Rooms {
  /** Null while the player is in no room. */
  private client: RoomClient | null = null;
  private seat!: RememberedSeat;
  private session: RoundSession | null = null;
  private preloaded: GameId | null = null;
  private isJoining: boolean = false;
  private readonly portraitsFor: ReturnType<typeof createPortraits>;

  constructor(
    private readonly app: App,
    private readonly serverUrl: string,
  ) {
    const { loop, preferences } = app;
    this.portraitsFor = createPortraits(app);
    loop.events.on("rules", () => this.update());
    let worn = "";
    preferences.follow(({ character, outfit }) => {
      if (worn !== (worn = `${character} ${outfit}`))
        this.client?.setProfile(this.profileOf(this.seat)).catch(() => {});
    });
  }

  open(openBoards: () => void): void {
    const { flow, loop, preferences } = this.app;
    if (this.client) return this.showLobby("players");
    showEntrance(preferences.now.name, {
      join: (code, name) => this.join({ code, name, tab: createKey(), isScreen: false }, code === null, true),
      playOnOneDevice() {
        currentDialog()?.close();
        flow.leave(loop.now, { players: 2 });
      },
      openBoards,
    });
  }

  resume({ room, name: linkName, screen }: Options): void {
    const remembered = recallSeat();
    let code: string | undefined;
    try {
      code = room === undefined ? remembered?.code : parseMessage(CodeSchema, room);
    } catch (error) {
      return showDismissal(error as Refusal);
    }
    if (code === undefined) return;
    const isReload = remembered?.code === code;
    const seat = isReload ? remembered : { code, tab: createKey(), isScreen: screen };
    const name = isReload ? remembered.name : (linkName ?? (screen ? "Big screen" : this.app.preferences.now.name));
    const invite = (): void =>
      showInvitation({
        code,
        name,
        exists: () => this.find(code),
        join: (typed, mayCreate) => this.join({ ...seat, name: typed }, mayCreate, typed !== name && !seat.isScreen),
      });
    if (isReload) this.join(remembered, false, false).catch(() => (rememberSeat(null), invite()));
    else invite();
  }

  private async find(code: string): Promise<boolean> {
    const client = new RoomClient(this.serverUrl);
    return client.request({ type: "find", code }).finally(() => client.close());
  }

  private profileOf({ name, isScreen }: Pick<Profile, "name" | "isScreen">): Profile {
    const { character, outfit } = this.app.preferences.now;
    // A save can hold any text there, and the server takes only what could be an id.
    const [safeCharacter, safeOutfit] = [character, outfit].map((id) => id.replace(/\W/g, "")) as [string, string];
    return { name, isScreen, character: safeCharacter, outfit: safeOutfit };
  }

  private async join(
    wanted: Omit<RememberedSeat, "code"> & { code: string | null },
    mayCreate: boolean,
    keepsName: boolean,
  ): Promise<void> {
    if (this.isJoining || this.client) return;
    const { store, preferences } = this.app;
    const name = parseMessage(NameSchema, wanted.name);
    const code = wanted.code === null ? null : parseMessage(CodeSchema, wanted.code);
    const client = new RoomClient(this.serverUrl);
    this.isJoining = true;
    try {
      const profile = this.profileOf({ ...wanted, name });
      await client.join({ code, mayCreate, key: ensureKey(store), tab: wanted.tab, profile });
    } catch (error) {
      client.close();
      throw error;
    } finally {
      this.isJoining = false;
    }
    if (keepsName) preferences.change({ name });
    this.setClient(client);
    rememberSeat((this.seat = { ...wanted, name, code: client.room!.code }));
    client.events.on("change", () => this.preload(client.room!.settings.mode));
    this.preload(client.room!.settings.mode);
    client.events.on("dismissed", (refusal) => {
      this.forget();
      showDismissal(refusal);
    });
    this.showLobby(client.room!.match?.isOver === false ? "results" : "players");
  }

  /** So that a round's countdown does not wait for a download. If this fails, the round asks again. */
  private preload(mode: GameId): void {
    if (this.preloaded === mode) return;
    this.preloaded = mode;
    tryToLoad({ mode, themeId: this.app.picker.loaded.themeId })
      .then(({ definition }) => definition.loadSpectatorView())
      .catch(() => {});
  }

  /** The splash's button leads back to the lobby for as long as the player is in a room. */
  private setClient(client: RoomClient | null): void {
    this.client = client;
    byId("open-friends").lastChild!.textContent = client ? "Room" : "Friends";
  }

  private leave(): void {
    void this.client!.leave();
    this.forget();
    currentDialog()?.close();
  }

  private forget(): void {
    this.session?.close();
    this.session = null;
    this.setClient(null);
    rememberSeat(null);
    const address = new URL(location.href);
    address.searchParams.delete("room");
    history.replaceState(history.state, "", address);
  }

  private showLobby(page: "players" | "results"): void {
    const client = this.client!;
    const setBigScreen = async (isScreen: boolean): Promise<void> => {
      await client.setProfile(this.profileOf({ ...this.seat, isScreen }));
      rememberSeat((this.seat = { ...this.seat, isScreen }));
    };
    Lobby.open(client, { portraitsFor: this.portraitsFor, setBigScreen, leave: () => this.leave() }, page);
  }

  private update(): void {
    const { app, client } = this;
    const match = client?.room!.match;
    if (match?.round.endedAt === null && match.round.id !== this.session?.id) {
      this.session?.close();
      this.session = new RoundSession(app, client!, match, this.seat.isScreen, () => this.leave());
    }
    if (!this.session || this.session.update()) return;
    this.session.close();
    this.session = null;
    this.showLobby("results");
  }
}
