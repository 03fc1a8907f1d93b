import { createNanoEvents, type Emitter } from "nanoevents";
import { GAME_IDS } from "../games/list";
import { InputStream } from "../online/input-stream";
import type { Answers, JoinRequest, Profile, Request, RoomView, SeatUpdate } from "../online/protocol";
import { readRefusal, Refusal, valueIn, type Answer } from "../online/refusal";
import type { Log } from "../simulation/input-log";
import { ticksIn } from "../simulation/time";
import { connect, createSocket, refusalIn, type RoomSocket } from "./room-socket";

const ANSWER_MS = 40_000;
const REJOIN_MS = 1000;
const RECONNECT_MS = 3000;
const CLOCK_SAMPLES = 4;
/**
 * The least time between two reports. With a new input it is short. Without one, a report only says how far the run is.
 */
const REPORT_GAP = { input: ticksIn(25), idle: ticksIn(400) };

type AnswerTo<Asked extends Request> = Asked["type"] extends keyof Answers ? Answers[Asked["type"]] : void;

/** A server may have been rebuilt with a further game, while this page came from the browser's cache. */
function hasOnlyKnownGames({ settings, match }: RoomView): boolean {
  return GAME_IDS.includes(settings.mode) && (!match || GAME_IDS.includes(match.settings.mode));
}

/**
 * One player's connection to a room. If the connection is lost, it reconnects and takes its seat again by itself. It
 * uses no DOM, so tests and benchmarks can run it in Node.
 */
export class RoomClient {
  readonly events: Emitter<{ change(): void; dismissed(refusal: Refusal): void }> = createNanoEvents();
  room: RoomView | null = null;
  seat: number = 0;
  /** False while it is connecting again. */
  isSeated: boolean = false;
  networkUrl: string | null = null;
  private readonly socket: RoomSocket;
  private joinedAs: JoinRequest | null = null;
  private streams: Map<number, InputStream> = new Map();
  /** What the server has of the run that this client plays. */
  private reported: { round: number; stream: InputStream } | null = null;
  private clockOffset: number = 0;

  constructor(serverUrl: string) {
    const socket = (this.socket = createSocket(serverUrl));
    socket.on("room", (room) =>
      hasOnlyKnownGames(room) ? this.show(room) : this.dismiss(new Refusal("otherVersion")),
    );
    socket.on("inputs", (round, updates) => round === this.room?.match?.round.id && this.receive(updates));
    socket.on("dismissed", (data) => this.dismiss(readRefusal(data)));
    socket.on("connect", () => void this.rejoin());
    // Socket.IO retries by itself after a network fault, but not after the server has refused or closed the connection.
    socket.on("connect_error", (error) => {
      const refusal = refusalIn(error);
      if (!socket.active) return refusal.isTemporary ? this.connectLater() : this.dismiss(refusal);
    });
    socket.on("disconnect", () => {
      if (!socket.active) this.connectLater();
      this.isSeated = false;
      this.events.emit("change");
    });
  }

  /** The present time by the server's clock, in milliseconds since 1970. */
  get time(): number {
    return Date.now() + this.clockOffset;
  }

  get isHost(): boolean {
    return this.room?.host === this.seat;
  }

  /** A seat's inputs in the latest round. */
  streamOf(seat: number): InputStream {
    if (!this.streams.has(seat)) this.streams.set(seat, new InputStream());
    return this.streams.get(seat)!;
  }

  /** Rejects with a `Refusal`, also when the server cannot be reached. */
  async request<Asked extends Request>(request: Asked): Promise<AnswerTo<Asked>> {
    if (!this.socket.connected) {
      if (this.joinedAs) throw new Refusal("unreachable");
      await connect(this.socket);
    }
    const answer: Answer = await this.socket
      .timeout(ANSWER_MS)
      .emitWithAck("request", request)
      .catch(() => Promise.reject(new Refusal("unreachable")));
    return valueIn(answer) as AnswerTo<Asked>;
  }

  async join(request: Omit<JoinRequest, "type" | "round">): Promise<void> {
    const asked: JoinRequest = { ...request, type: "join", round: this.reported?.round ?? null };
    const isFirst = this.joinedAs === null;
    if (isFirst) await this.setClock(1);
    const { seat, room, inputs, networkUrl } = await this.request(asked);
    if (!hasOnlyKnownGames(room)) throw new Refusal("otherVersion");
    this.joinedAs = { ...asked, code: room.code, mayCreate: false };
    Object.assign(this, { seat, networkUrl, isSeated: true });
    // Reports may have been lost, or this may be another node, so the next report sends the whole log.
    if (this.reported) this.reported.stream = new InputStream();
    this.show(room);
    this.receive(inputs);
    if (isFirst) this.setClock(CLOCK_SAMPLES).catch(() => {});
  }

  async setProfile(profile: Profile): Promise<void> {
    await this.request({ type: "profile", profile });
    if (this.joinedAs) this.joinedAs.profile = profile;
  }

  /** Called as often as the run moves on, with the tick that it has reached and its log. */
  report(round: number, tick: number, log: Log): void {
    if (this.reported?.round !== round) this.reported = { round, stream: new InputStream() };
    const { stream } = this.reported;
    if (!this.isSeated || tick < stream.tick + REPORT_GAP.input) return;
    const update = stream.updateTo(tick, log);
    if (!stream.isChangedBy(update) && tick < stream.tick + REPORT_GAP.idle) return;
    stream.apply(update);
    this.socket.emit("report", round, update);
  }

  /** Gives up the seat. */
  async leave(): Promise<void> {
    const { isSeated } = this;
    this.joinedAs = null;
    if (isSeated) await this.request({ type: "leave" }).catch(() => {});
    this.close();
  }

  close(): void {
    this.joinedAs = null;
    this.socket.disconnect();
  }

  private connectLater(): void {
    if (this.joinedAs) setTimeout(() => this.joinedAs && this.socket.connect(), RECONNECT_MS);
  }

  private async rejoin(): Promise<void> {
    const { id } = this.socket;
    try {
      if (this.joinedAs) await this.join(this.joinedAs);
    } catch (error) {
      if (!(error as Refusal).isTemporary) return this.dismiss(error as Refusal);
      setTimeout(() => this.socket.id === id && this.rejoin(), REJOIN_MS);
    }
  }

  /** Estimates the server's clock from several requests. The one with the shortest round trip is the most exact. */
  private async setClock(samples: number): Promise<void> {
    for (let i = 0, shortest = Infinity; i < samples && (i === 0 || this.isSeated); i++) {
      const asked = Date.now();
      const time = await this.request({ type: "time" });
      const roundTrip = Date.now() - asked;
      if (roundTrip < shortest) this.clockOffset = time - asked - roundTrip / 2;
      shortest = Math.min(shortest, roundTrip);
    }
  }

  private show(room: RoomView): void {
    if (room.match?.round.id !== this.room?.match?.round.id) this.streams = new Map();
    // Clocks drift, and a room can last all day.
    if (room.match?.round.endedAt && this.room?.match?.round.endedAt === null)
      this.setClock(CLOCK_SAMPLES).catch(() => {});
    this.room = room;
    this.events.emit("change");
  }

  private receive(updates: readonly SeatUpdate[]): void {
    for (const [seat, update] of updates) this.streamOf(seat).apply(update);
  }

  private dismiss(refusal: Refusal): void {
    if (!this.joinedAs) return;
    this.close();
    this.events.emit("dismissed", refusal);
  }
}
