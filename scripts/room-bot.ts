import { createKey } from "../src/client/identity";
import { RoomClient } from "../src/client/room-client";
import type { Profile, RoomMatch } from "../src/online/protocol";
import { planRound, ticksInto, type RoundPlan } from "../src/online/round";
import { CATALOG } from "./games";
import { NO_INPUT, steerTo } from "../src/simulation/input";
import type { Level } from "../src/simulation/level";
import { NO_KEYFRAMES, Timeline } from "../src/simulation/timeline";

const FRAME_MS = 1000 / 60;

export interface BotOptions {
  /** The score at which it stops trying. */
  quitAt?: number;
  key?: string;
  /** That of the room's settings, if they name one. */
  level?: Level;
}

/** A simulated player in a room, for tests and benchmarks. It plays as the bot does, through the page's own client. */
export class BotPlayer {
  /** Its run in the latest round that it has played. */
  timeline: Timeline | null = null;
  private playing: { round: number; plan: RoundPlan } | null = null;
  private readonly timer: NodeJS.Timeout = setInterval(() => this.frame(), FRAME_MS);

  private constructor(
    readonly client: RoomClient,
    private readonly options: BotOptions,
  ) {}

  /** A room that is not there is made. */
  static async join(
    url: string,
    code: string | null,
    profile: Partial<Profile>,
    options: BotOptions = {},
  ): Promise<BotPlayer> {
    const bot = new BotPlayer(new RoomClient(url), options);
    const whole = { name: "Bot", character: "penguin", outfit: "", isScreen: false, ...profile };
    try {
      await bot.client.join({
        code,
        mayCreate: true,
        credential: options.key ?? createKey(),
        tab: createKey(),
        profile: whole,
      });
    } catch (error) {
      bot.close();
      throw error;
    }
    return bot;
  }

  close(): void {
    clearInterval(this.timer);
    this.client.close();
  }

  private frame(): void {
    const { room, seat } = this.client;
    const match = room?.match;
    if (match?.round.entrants.includes(seat) && !match.round.results[seat]) this.play(match);
  }

  private play(match: RoomMatch): void {
    const { round } = match;
    const { level = match.settings.published ?? null, quitAt = Infinity } = this.options;
    if (this.playing?.round !== round.id) {
      this.playing = { round: round.id, plan: planRound(match, CATALOG[match.settings.mode].rules, level) };
      this.timeline = new Timeline(this.playing.plan.rules, this.playing.plan.setup, [], NO_KEYFRAMES);
    }
    const { rules, ticks } = this.playing.plan;
    const timeline = this.timeline!;
    const { run } = timeline;
    const tick = Math.floor(ticksInto(round, this.client.time));
    const givingUp = rules.isSteered ? steerTo(7) : NO_INPUT;
    while (run.tick < Math.min(tick, ticks) && run.outcome === "playing") {
      timeline.enterForEach(run.players[0]!.score < quitAt ? rules.bot : () => givingUp);
      timeline.step();
    }
    this.client.report(round.id, tick, timeline.log);
  }
}
