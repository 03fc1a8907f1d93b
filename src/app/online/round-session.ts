import { findLevel } from "../../games/levels";
import type { Attempt } from "../../activity/attempt";
import { CATALOG } from "../../games/catalog";
import { Rival } from "../../client/rival";
import type { RoomClient } from "../../client/room-client";
import { assignSlots } from "../../client/slots";
import type { RoomMatch, Round } from "../../online/protocol";
import { placeBy } from "../../online/ranking";
import { byRank, shownScore } from "../../simulation/ranking";
import { planRound, type RoundPlan } from "../../online/round";
import { clamp } from "../../physics/scalar";
import { lengthOf } from "../../simulation/run";
import { TICK, TICK_MS, ticksIn } from "../../simulation/time";
import { closeDialogs } from "../../ui/dialogs/dialog";
import { announce } from "../../ui/notices";
import { RoundPanel } from "../../ui/online/round-panel";
import type { App } from "../app";
import { loadWithRetry } from "../../ui/lazy";

const BEAT_MS = 1000;
const REFRESH_MS = 400;
/** The end of the player's own run stays on the screen for this long. */
const LINGER_TICKS = ticksIn(1500);
/** The last of a round's falls is shown for this long before the results. */
const RESULTS_AFTER_MS = 700;
/** Each costs a weak phone about a millisecond a frame. */
const RIVALS_DRAWN = 3;

/** Plays one round of a room in the game: the player's own run, and then the rivals'. */
export class RoundSession {
  readonly id: number;
  private readonly plan: RoundPlan;
  private readonly levelId: string | null;
  /** All entrants. The player is among them, so that scores are compared with the same delay. */
  private readonly entrants: Rival[];
  private readonly rivals: Rival[];
  private readonly panel: RoundPanel;
  private round: Round;
  private own: Attempt | null = null;
  private phase: "loading" | "loaded" | "shown" | "closed" = "loading";
  /** By the clock of the frames. */
  private startsAt: number = 0;
  private updatedAt: number = 0;
  private refreshAt: number = 0;
  private resultsAt: number = Infinity;

  constructor(
    private readonly app: App,
    private readonly client: RoomClient,
    match: RoomMatch,
    isScreen: boolean,
    leave: () => void,
  ) {
    const { round, settings, standings } = match;
    [this.id, this.round, this.levelId] = [round.id, round, settings.level];
    this.plan = planRound(
      match,
      CATALOG[settings.mode].rules,
      settings.level === null ? null : findLevel(settings.level)!.level,
    );
    this.entrants = standings
      .filter(({ seat }) => round.entrants.includes(seat))
      .map((standing) => new Rival(standing, this.plan, client.streamOf(standing.seat)));
    this.rivals = this.entrants.filter(({ seat }) => seat !== client.seat);
    this.panel = new RoundPanel(client.room!.code, `Round ${round.number} of ${settings.rounds}`, isScreen, leave);
    void this.load();
  }

  /** On every frame. False once the round is over, and has been seen to be. */
  update(): boolean {
    const { client, own } = this;
    const { now } = this.app.loop;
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
    const { flow, loop } = this.app;
    this.phase = "closed";
    this.panel.remove();
    if (flow.isInRound)
      flow.open(loop.now, (flow.home = { ...flow.home, rules: this.plan.rules, players: 1 }), "splash");
  }

  private async load(): Promise<void> {
    const { picker } = this.app;
    const definition = await picker.prepare(this.plan.rules.name);
    const view = await loadWithRetry("The round", () => definition.loadSpectatorView());
    if (this.phase === "closed") return;
    picker.spectatorView = view;
    this.phase = "loaded";
  }

  private begin(now: number): void {
    const { client, round } = this;
    this.phase = "shown";
    this.startsAt = now + round.startsAt - client.time;
    this.updatedAt = now;
    // After a reload the server has some of a run that this page cannot go on with.
    const isPlaying =
      round.entrants.includes(client.seat) && !round.results[client.seat] && client.streamOf(client.seat).tick === 0;
    if (!isPlaying && this.rivals.length === 0) return;
    closeDialogs();
    this.show(now, !isPlaying);
    if (isPlaying) this.own = this.app.flow.attempt;
    announce(`Round ${round.number}. ${isPlaying ? "Get ready." : "You are watching."}`);
  }

  private show(now: number, isSpectating: boolean): void {
    const { flow, layout } = this.app;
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
    const { flow } = this.app;
    const { rivals } = this;
    const margin = this.app.picker.loaded.definition.rivalMargin;
    const near = (score: number) => (rival: Rival) => Math.abs(rival.player.score - score);
    const ahead = ({ player }: Rival): number => -player.score;
    if (!flow.isSpectating) return assignSlots(rivals, flow.attempt.slots, near(flow.run.players[0]!.score), margin);
    assignSlots(rivals, flow.attempt.slots, ahead, margin);
    if (!flow.rules.isSteered) return;
    // Climb's view follows whoever has the first slot.
    const shown = rivals.filter(({ slot }) => slot >= 0);
    const followed = shown.find(({ slot }) => slot === 0)!;
    const best = shown.toSorted((a, b) => Number(a.isOver) - Number(b.isOver) || ahead(a) - ahead(b))[0]!;
    if (!best.isOver && (followed.isOver || ahead(best) + margin < ahead(followed)))
      [followed.slot, best.slot] = [best.slot, 0];
  }

  private refresh(now: number, tick: number): void {
    const { flow } = this.app;
    const { client, own, round, plan } = this;
    this.refreshAt = now + REFRESH_MS;
    for (const entrant of this.entrants) entrant.result = round.results[entrant.seat];
    const isCut = round.results[client.seat]?.end === "cut";
    const hasEnded = own && (own.run.outcome !== "playing" || own.run.tick >= plan.ticks);
    const isDone = !own || isCut || (hasEnded === true && tick > lengthOf(own.run) + LINGER_TICKS);
    const isAnybodyLeft = round.endedAt === null && this.rivals.some(({ isOver, result }) => !isOver && !result);
    if (own && isDone && !flow.isSpectating && isAnybodyLeft && tick < plan.ticks) this.show(now, true);
    else if (flow.isInRound) this.chooseRivals();

    const standings = this.entrants
      .filter(({ seat }) => round.entrants.includes(seat))
      .map((entrant) => {
        const { standing, name, seat } = entrant;
        return {
          ...standing,
          name,
          isOut: standing.end === "lost" || standing.end === "cut",
          isOwn: seat === client.seat,
        };
      });
    this.panel.show({
      rows: placeBy(standings, byRank).map((row) => ({ ...row, score: shownScore(row) })),
      secondsLeft: Math.ceil(clamp(plan.ticks - tick, 0, plan.ticks) * TICK),
      isWatching: isDone,
      trouble: !client.isSeated ? "Connecting again…" : isCut ? "You were cut off. Your score so far stands." : "",
    });
  }
}
