import { MISS_FACES } from "./miss-picture";
import { render } from "preact";
import type { Training } from "../../games/training";
import { keepStars } from "../../progress/received";
import { createSave } from "../../progress/save";
import { byId } from "../../ui/dom";
import { announce, post } from "../../ui/notices";
import { words } from "../../words/results";
import { MenusContext, type Menus } from "../menus/context";
import { watchLosses } from "../training/assist-offer";
import { Demonstrations } from "../training/demonstrations";
import { trainingOf } from "../training/load";
import { Timing } from "../training/timing";
import { zonesReachedIn } from "../training/zones";
import { Card, prideOf } from "./card";
import { endingOf, type Ending } from "./ending";
import { MissDialog } from "./miss-dialog";
import { Overlay, overlayStateOf } from "./overlay";
import { hasLanded, hurryFall } from "./staging";
import { inWords } from "./summary";

// Share and Post come with the results, so that a run can be kept for posting even if the server has gone by then.
export { shareRun } from "../sharing/share";
export { watchLastRun } from "../replay";

const OFFER_MS = 12_000;
/** From this pride on, the character gets up and cheers. */
const CHEERING_PRIDE = 2;

/** Follows each run from its start: counts its goals, has its hazards demonstrated, and shows its results. */
class Results {
  private ending: Ending | null = null;
  private isCardShown: boolean = false;
  private isAnnounced: boolean = false;
  private overlay: string = "";
  private readonly timing: Timing;
  private readonly demonstrations: Demonstrations;
  private readonly isTimeForOffer: ReturnType<typeof watchLosses>;

  constructor(private readonly menus: Menus) {
    const { flow, store, loop } = menus;
    this.timing = new Timing(flow, () => this.training);
    this.demonstrations = new Demonstrations(flow, store);
    this.isTimeForOffer = watchLosses(flow);
    loop.events.on("rules", () => this.update());
    flow.events.on("beforeRunEnds", () => this.keepWhatIsWon());
    flow.events.on("screen", (screen) => {
      this.isAnnounced = false;
      if (screen === "paused" || screen === "over") this.keepWhatIsWon();
      // The lab can step back into a run, which may then end in another way.
      if (screen === "playing" && this.ending?.attempt === flow.attempt) this.ending = null;
      if (screen !== "over") this.showCard(null);
    });
  }

  openMiss(): void {
    const { ending, timing } = this;
    if (ending?.attempt === this.menus.flow.attempt) this.menus.navigation.open(<MissDialog {...{ ending, timing }} />);
  }

  private get training(): Training | undefined {
    return trainingOf(this.menus.flow.rules.name);
  }

  private update(): void {
    const { flow, loop, preferences } = this.menus;
    const { training } = this;
    if (training && preferences.now.demonstrations) this.demonstrations.update(loop.now, training);
    this.showOverlay();
    if (!training || flow.screen !== "over") return;
    if (this.ending?.attempt !== flow.attempt) this.end(training);
    if (!this.isAnnounced) announce(inWords(this.ending!.summary));
    this.isAnnounced = true;
    if (hasLanded(flow, loop.now)) this.showCard(this.ending);
  }

  private end(training: Training): void {
    const { flow, store, preferences, pictures, picker } = this.menus;
    this.ending = endingOf(this.menus, training);
    hurryFall(flow);
    // The pictures are drawn while the character falls.
    if (this.ending.miss)
      for (const face of [...Object.values(MISS_FACES), undefined]) pictures.face(picker.costume, face);
    // A tap on the results plays the activity again, and practice then goes back to before this loss.
    if (flow.activity.kind === "practice" && this.ending.practice) flow.activity.start = this.ending.practice.start;
    if (this.isTimeForOffer(store.save, training) && !preferences.now.offeredAssist) this.offerAssist();
  }

  private offerAssist(): void {
    const { features, preferences, flow } = this.menus;
    const press = (): unknown => features.open("settings", (it, menus) => it.openAssist(menus));
    post({
      text: words.assistOffer,
      button: { label: words.tryAssist, press },
      milliseconds: OFFER_MS,
      // It does not come back after a run that has cut it short.
      isStillTrue: () => flow.screen === "over",
      onShown: () => preferences.change({ offeredAssist: true }),
    });
  }

  /** The zones that the run has reached, and its stars on a received level. */
  private keepWhatIsWon(): void {
    const { flow, store } = this.menus;
    keepStars(store, flow.attempt);
    const { training } = this;
    const mode = flow.rules.name;
    const bits = training?.zones && flow.attempt.isPlayed ? zonesReachedIn(flow.attempt, training) : 0;
    if (bits & ~(store.save.zones[mode] ?? 0)) store.add(createSave({ zones: { [mode]: bits } }));
  }

  private showOverlay(): void {
    const { flow, picker } = this.menus;
    const state = overlayStateOf(flow, picker.loaded.definition, this.demonstrations.hazard);
    const key = JSON.stringify(state);
    if (key !== this.overlay) render(<Overlay {...state} />, byId("run-layer"));
    this.overlay = key;
  }

  private showCard(ending: Ending | null): void {
    const { menus } = this;
    if (this.isCardShown === (ending !== null)) return;
    this.isCardShown = menus.hud.hidesScore = ending !== null;
    menus.gameScene.isProud = ending !== null && prideOf(ending) >= CHEERING_PRIDE;
    render(
      <MenusContext.Provider value={menus}>
        {ending && <Card ending={ending} tendency={this.timing.tendency} />}
      </MenusContext.Provider>,
      byId("card-slot"),
    );
  }
}

let results: Results | undefined;

export function resultsOf(menus: Menus): Results {
  return (results ??= new Results(menus));
}
