import type { Attempt } from "../../activity/attempt";
import { CATALOG } from "../../games/catalog";
import { Rival } from "../../client/rival";
import type { RoomClient } from "../../client/room-client";
import { assignSlots } from "../../client/slots";
import type { RoomMatch, Round } from "../../online/protocol";
import { placeBy } from "../../online/ranking";
import { byRank, scoreOf, shownScore } from "../../simulation/ranking";
import { levelOf } from "../../online/room-level";
import { planRound, type RoundPlan } from "../../online/round";
import { clamp } from "../../physics/scalar";
import { lengthOf } from "../../simulation/run";
import { TICK, TICK_MS, ticksIn } from "../../simulation/time";
import { announce } from "../../ui/notices";
import { words as notices } from "../../words/notices";
import { words } from "../../words/rooms";
import type { Services } from "../services";
import { showRoundPanel, type RoundButtons } from "./round-panel";

const BEAT_MS = 1000;
const REFRESH_MS = 400;
/** The end of the player's own run stays on the screen for this long. */
const LINGER_TICKS = ticksIn(1500);
/** The last of a round's falls is shown for this long before the results. */
const RESULTS_AFTER_MS = 700;
/** Each rival that is drawn costs a weak phone about a millisecond a frame. */
const RIVALS_DRAWN = 3;

/** Plays one round of a room in the game: the player's own run, and then the rivals'. */
export class RoundSession {
  readonly id: number;
  private readonly plan: RoundPlan;
  private readonly levelId: string | null;
  /** All entrants. The player is among them, so that scores are compared with the same delay. */
  private readonly entrants: Rival[];
  private readonly rivals: Rival[];
  private readonly rounds: number;
  private round: Round;
  private own: Attempt | null = null;
  private phase: "loading" | "loaded" | "shown" | "closed" = "loading";
  /** When the round starts, in the time of `requestAnimationFrame`. */
  private startsAt: number = 0;
  private updatedAt: number = 0;
  private refreshAt: number = 0;
  private resultsAt: number = Infinity;

  constructor(
    private readonly services: Services,
    private readonly client: RoomClient,
    match: RoomMatch,
    private readonly isScreen: boolean,
    private readonly buttons: RoundButtons,
  ) {
    const { round, settings, standings } = match;
    [this.id, this.round, this.levelId] = [round.id, round, settings.level];
    this.plan = planRound(match, CATALOG[settings.mode].rules, levelOf(settings));
    this.entrants = standings
      .filter(({ seat }) => round.entrants.includes(seat))
      .map((standing) => new Rival(standing, this.plan, client.streamOf(standing.seat), isScreen));
    this.rivals = this.entrants.filter(({ seat }) => seat !== client.seat);
    this.rounds = settings.rounds;
    void this.load();
  }

  /** Called on every frame. Returns false once the round is over and its last moments have been shown. */
  update(): boolean {
    const { client, own } = this;
    const { now } = this.services.loop;
    const latest = client.room!.match?.round;
    if (latest?.id === this.id) this.round = latest;
    if (this.phase === "loaded") this.begin(now);
    if (this.phase === "shown") {
      const tick = Math.floor((now - this.startsAt) / TICK_MS);
      if (own && !this.round.results[client.seat]) client.report(this.id, tick, own.timeline.log);
      for (const entrant of this.entrants) entrant.advance((now - this.updatedAt) / TICK_MS);
      if (now >= this.refreshAt) this.refresh(now, tick);
    }
    this.updatedAt = now;
    if (latest?.id !== this.id || latest.endedAt !== null)
      this.resultsAt = Math.min(this.resultsAt, now + RESULTS_AFTER_MS);
    return now < this.resultsAt;
  }

  close(): void {
    const { flow, loop } = this.services;
    this.phase = "closed";
    showRoundPanel(null);
    if (flow.isInRound)
      flow.open(loop.now, (flow.home = { ...flow.home, rules: this.plan.rules, players: 1 }), "splash");
  }

  private async load(): Promise<void> {
    const { picker, navigation } = this.services;
    const view = await navigation.require(notices.notLoaded.round, async () =>
      (await picker.prepare(this.plan.rules.name)).loadSpectatorView(),
    );
    if (this.phase === "closed") return;
    picker.spectatorView = view;
    this.phase = "loaded";
  }

  private begin(now: number): void {
    const { client, round } = this;
    this.phase = "shown";
    this.startsAt = now + round.startsAt - client.time;
    this.updatedAt = now;
    // After a reload the server has the start of a run, which this page cannot continue.
    const isPlaying =
      round.entrants.includes(client.seat) && !round.results[client.seat] && client.streamOf(client.seat).tick === 0;
    if (!isPlaying && this.rivals.length === 0) return;
    this.services.navigation.closeAll();
    this.show(now, !isPlaying);
    if (isPlaying) this.own = this.services.flow.attempt;
    announce((isPlaying ? words.round.getReady : words.round.watching)(round.number));
  }

  private show(now: number, isSpectating: boolean): void {
    const { flow, layout } = this.services;
    const { plan, rivals } = this;
    const towers = layout.stage.width > 1.2 * layout.stage.height ? 4 : 2;
    const slots = Math.min(rivals.length, isSpectating && !plan.rules.isSteered ? towers : RIVALS_DRAWN);
    const waits = !isSpectating || now < this.startsAt;
    for (const rival of rivals) rival.slot = -1;
    flow.open(
      now,
      { kind: "room", ...plan, id: this.levelId, rivals, slots, isSpectating, ownRun: this.own?.run },
      waits ? "paused" : "playing",
    );
    if (waits) flow.countdown.countTo(this.startsAt, BEAT_MS);
    this.chooseRivals();
  }

  private chooseRivals(): void {
    const { flow } = this.services;
    const { rivals } = this;
    const margin = this.services.picker.loaded.definition.rivalMargin;
    const near = (score: number) => (rival: Rival) => Math.abs(scoreOf(rival.player) - score);
    const ahead = ({ player }: Rival): number => -scoreOf(player);
    if (!flow.isSpectating) return assignSlots(rivals, flow.attempt.slots, near(scoreOf(flow.run.players[0]!)), margin);
    assignSlots(rivals, flow.attempt.slots, ahead, margin);
    if (!flow.rules.isSteered) return;
    // A steered game's view follows whoever has the first slot.
    const shown = rivals.filter(({ slot }) => slot >= 0);
    const followed = shown.find(({ slot }) => slot === 0)!;
    const best = shown.toSorted((a, b) => Number(a.isOver) - Number(b.isOver) || ahead(a) - ahead(b))[0]!;
    if (!best.isOver && (followed.isOver || ahead(best) + margin < ahead(followed)))
      [followed.slot, best.slot] = [best.slot, 0];
  }

  private refresh(now: number, tick: number): void {
    const { flow } = this.services;
    const { client, own, round, plan } = this;
    this.refreshAt = now + REFRESH_MS;
    for (const entrant of this.entrants) {
      entrant.result = round.results[entrant.seat];
      if (!round.entrants.includes(entrant.seat)) entrant.remove();
    }
    const isCut = round.results[client.seat]?.end === "cut";
    const hasEnded = own && (own.run.outcome !== "playing" || own.run.tick >= plan.ticks);
    const isDone = !own || isCut || (hasEnded === true && tick > lengthOf(own.run) + LINGER_TICKS);
    const isAnybodyLeft = round.endedAt === null && this.rivals.some(({ isOver, result }) => !isOver && !result);
    if (own && isDone && !flow.isSpectating && isAnybodyLeft && tick < plan.ticks) this.show(now, true);
    else if (flow.isInRound) this.chooseRivals();

    const cutNote = isCut ? words.round.cut : "";
    const standings = this.entrants
      .filter(({ seat }) => round.entrants.includes(seat))
      .map((entrant) => {
        const { standing, name, seat } = entrant;
        return {
          ...standing,
          seat,
          name,
          isOut: standing.end === "lost" || standing.end === "cut",
          isOwn: seat === client.seat,
        };
      });
    showRoundPanel({
      code: client.room!.code,
      title: words.round.title(round.number, this.rounds),
      isScreen: this.isScreen,
      isHost: client.isHost,
      ...this.buttons,
      rows: placeBy(standings, byRank).map((row) => ({ ...row, score: shownScore(row) })),
      secondsLeft: Math.ceil(clamp(plan.ticks - tick, 0, plan.ticks) * TICK),
      isWatching: isDone,
      trouble: client.isSeated ? cutNote : words.round.reconnecting,
    });
  }
}
