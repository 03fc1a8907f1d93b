import { Attempt } from "./attempt";
import { ScreenFlow } from "./screen-flow";

/** The rounds that each of two players has won, since they picked this game. */
export class Match {
  wins: [number, number] = [0, 0];
  private pick: string = "";
  private counted: Attempt | null = null;

  constructor(private readonly flow: ScreenFlow) {
    // A round that is decided stands, even if it is left before its results.
    flow.events.on("beforeRunEnds", () => this.count());
    flow.events.on("screen", (screen) => {
      const pick = `${flow.home.rules.name} ${flow.home.players}`;
      if (pick !== this.pick) this.wins = [0, 0];
      this.pick = pick;
      if (screen === "over") this.count();
    });
  }

  private count(): void {
    const { attempt, run, rules, isWatching } = this.flow;
    const winner = run.players.length > 1 && !isWatching ? rules.winner(run) : null;
    if (typeof winner !== "number" || this.counted === attempt) return;
    this.counted = attempt;
    this.wins[winner]++;
  }
}
