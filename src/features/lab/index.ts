import { PerfCounter } from "@babylonjs/core/Misc/perfCounter";
import type { Emitter } from "nanoevents";
import type { ScreenFlow } from "../../activity/screen-flow";
import { reportOn } from "../../files/json-file";
import { GAME_IDS, type GameId } from "../../games/list";
import { vector } from "../../physics/vector";
import type { FrameTimes } from "../../scene/frame-times";
import type { GameScene } from "../../scene/game-scene";
import type { Renderer } from "../../scene/renderer";
import type { World } from "../../scene/world";
import type { GameLab } from "../../simulation/lab";
import { isTuned } from "../../simulation/setup";
import { copyText } from "../../ui/clipboard";
import { chooseFile, saveFile } from "../../ui/files";
import { siteAddress } from "../../ui/site";
import type { Hud } from "../../ui/gui/hud";
import type { Layout } from "../../ui/layout";
import { DebugDrawing, type DebugFlags } from "./debug";
import { loadGameLab } from "./game-labs";
import { Lines } from "./lines";
import { Overlay } from "./overlay";
import { Panel, type LabValues } from "./panel";
import { Plot } from "./plot";
import { applySettings, hold, stepBy } from "./run-changes";
import {
  CURRENT_RULESET,
  exportTuning,
  fileInLink,
  importTuning,
  PRESETS,
  tuningLink,
  tuningOf,
  valuesOf,
  type LabTuning,
} from "./tuning-file";

/** What the lab needs of the running game. */
interface Parts {
  flow: ScreenFlow;
  renderer: Renderer;
  world: World;
  gameScene: GameScene;
  hud: Hud;
  layout: Layout;
  frames: FrameTimes;
  loop: {
    events: Emitter<{ input(now: number): void; rules(): void; composed(seconds: number): void; drawn(): void }>;
  };
}

async function copyLink(link: string): Promise<string> {
  return (await copyText(link)) ? "A link to this tuning is copied." : `Copy this link to the tuning: ${link}`;
}

const NO_DEBUG: DebugFlags = { boxes: false, vectors: false, contacts: false, arc: false };

/** Tunes the game while it is played. A run that it changes is marked, and counts no further. */
export class Lab {
  private readonly values: LabValues;
  private readonly plot: Plot = new Plot();
  private readonly panel: Panel;
  private readonly lines: Lines;
  private readonly overlay: Overlay;
  private readonly debug: DebugDrawing;
  /** The head start that the URL asked for. */
  private readonly pageFrom: number;
  private ruleset: number = CURRENT_RULESET;
  private readonly gameLabs: Partial<Record<GameId, GameLab>> = {};
  private stops: (() => void)[] = [];

  constructor(private readonly parts: Parts) {
    const { flow, renderer, layout, hud, world } = parts;
    PerfCounter.Enabled = true;
    this.pageFrom = flow.home.from ?? 0;
    const debug = { ...NO_DEBUG };
    this.values = {
      tuning: valuesOf({ ruleset: this.ruleset, changes: {} }),
      debug,
      time: { speed: 1, from: this.pageFrom },
    };
    this.lines = new Lines(renderer, layout);
    this.overlay = new Overlay(hud.atlas, this.lines, parts);
    this.debug = new DebugDrawing(this.lines, world.camera, debug, (player) => {
      const { view } = parts.gameScene;
      return vector(view.middleOf(player), view.liftOf?.(player) ?? 0);
    });
    const actions = {
      changed: () => this.apply(),
      preset: (name: keyof typeof PRESETS) => this.setTuning({ ruleset: CURRENT_RULESET, changes: PRESETS[name] }),
      reset: () => {
        this.resetPanelOnly();
        this.values.time.from = this.pageFrom;
        this.setTuning({ ruleset: CURRENT_RULESET, changes: {} });
      },
      hold: () => hold(flow, !flow.playback.clock.held),
      step: (ticks: number) => stepBy(flow, ticks),
      restart: (time: number) => flow.start(time),
      export: () => saveFile(exportTuning(this.tuning)),
      import: async () => this.adopt(await chooseFile()),
      link: async () => void (this.panel.status.textContent = await copyLink(tuningLink(siteAddress(), this.tuning))),
      close: () => this.toggle(),
    };
    this.panel = new Panel(this.values, actions, this.plot.figure);
    for (const game of GAME_IDS)
      loadGameLab(game).then(
        (lab) => {
          this.gameLabs[game] = lab;
          this.followWithPlot();
        },
        () => (this.panel.status.textContent = "Part of the lab could not be loaded. Reload the page to try again."),
      );
  }

  toggle(): void {
    const open = this.panel.root.hidden === true;
    this.panel.root.hidden = !open;
    document.body.classList.toggle("lab-open", open);
    this.parts.hud.forcesMeter = open;
    if (open) return this.listen();

    // A closed lab stops all its work. Its tuning stays in force, but slow motion, hold and debug drawing end.
    for (const stop of this.stops) stop();
    this.overlay.draw(false, Infinity);
    this.lines.flush();
    this.resetPanelOnly();
    this.apply();
  }

  private get tuning(): LabTuning {
    return tuningOf(this.ruleset, this.values.tuning);
  }

  /** What the game being played gives the lab. It is empty until it has loaded. */
  private get gameLab(): GameLab {
    return this.gameLabs[this.parts.flow.rules.name] ?? {};
  }

  private followWithPlot(): void {
    this.plot.follow(this.parts.flow.rules, this.gameLab.survey, this.tuning);
  }

  /** Ends the settings that a player could not end with the panel closed. */
  private resetPanelOnly(): void {
    Object.assign(this.values.debug, NO_DEBUG);
    this.values.time.speed = 1;
    if (!this.parts.flow.isWatching) hold(this.parts.flow, false);
  }

  private listen(): void {
    const { flow, loop } = this.parts;
    const { spent } = this.overlay;
    let mark = 0;
    function lap(): number {
      const before = mark;
      mark = performance.now();
      return mark - before;
    }
    const refresh = (): void => void (this.panel.holdButton.textContent = flow.playback.clock.held ? "Go on" : "Hold");
    this.refreshPanel();
    this.followWithPlot();
    this.stops = [
      loop.events.on("input", lap),
      loop.events.on("rules", () => (spent.rules += lap())),
      loop.events.on("composed", (seconds) => {
        if (Object.values(this.values.debug).includes(true)) this.debug.draw(flow.run, this.gameLab);
        this.overlay.draw(true, seconds);
        this.lines.flush();
      }),
      loop.events.on("drawn", () => {
        spent.drawing += lap();
        spent.frames++;
      }),
      flow.events.on("playback", refresh),
      flow.events.on("run", () => {
        refresh();
        this.refreshPanel();
        this.followWithPlot();
      }),
    ];
  }

  private setTuning(tuning: LabTuning): void {
    this.ruleset = tuning.ruleset;
    Object.assign(this.values.tuning, valuesOf(tuning));
    this.refreshPanel();
    this.panel.status.textContent = "";
    this.apply();
  }

  private refreshPanel(): void {
    this.panel.refresh(this.parts.flow.rules.name, this.ruleset);
  }

  /** Opens the lab with the tuning of a link. */
  async openLink(text: string): Promise<void> {
    if (this.panel.root.hidden) this.toggle();
    await this.adopt(fileInLink(text));
  }

  private async adopt(file: File): Promise<void> {
    this.panel.status.textContent = await reportOn(async () => {
      this.setTuning(await importTuning(file));
      return `“${file.name}” is in force.`;
    });
  }

  private apply(): void {
    const { tuning } = this;
    const { debug, time } = this.values;
    const from = time.from === this.pageFrom ? null : time.from;
    const isUnfair =
      (tuning.ruleset !== CURRENT_RULESET && !isTuned(tuning)) ||
      time.speed < 1 ||
      from !== null ||
      Object.values(debug).includes(true);
    applySettings(
      this.parts.flow,
      isUnfair || isTuned(tuning) ? { ...tuning, from, speed: time.speed, isUnfair } : null,
    );
    this.followWithPlot();
  }
}
