import type { ScreenFlow } from "../activity/screen-flow";
import type { Preferences } from "../progress/preferences";
import type { FrameTimes } from "../scene/frame-times";
import { wantsMultisampling, type Renderer } from "../scene/renderer";
import { PERIOD_MS, ResolutionScaler } from "../scene/resolution-scaler";
import type { World } from "../scene/world";
import { byId } from "../ui/dom";
import type { Hud } from "../ui/gui/hud";
import type { Layout } from "../ui/layout";

const LOW_SCALE = 0.6;
const LARGE_TEXT = 1.25;

interface Parts {
  flow: ScreenFlow;
  renderer: Renderer;
  world: World;
  hud: Hud;
  layout: Layout;
  preferences: Preferences;
  frames: FrameTimes;
}

/** Fits the picture to the window, the settings and the speed of the device. */
export class Display {
  private readonly scaler: ResolutionScaler = new ResolutionScaler();
  private readonly reducedMotion: MediaQueryList = matchMedia("(prefers-reduced-motion: reduce)");
  private readonly moreContrast: MediaQueryList = matchMedia("(prefers-contrast: more)");
  /** Turns multisampling on or off. It is null until that is first wanted, and does nothing until its module has loaded. */
  private setMultisampling: ((on: boolean) => void) | null = null;
  private judgedAt: number = 0;
  private laidOutFor: string = "";
  private stale: boolean = true;

  constructor(private readonly parts: Parts) {
    const { preferences } = parts;
    const invalidate = (): void => void (this.stale = true);
    preferences.events.on("change", invalidate);
    for (const query of [this.reducedMotion, this.moreContrast]) query.addEventListener("change", invalidate);
    parts.flow.events.on("screen", () => (this.scaler.scale < 1 || this.scaler.canMultisample) && invalidate());
    addEventListener("resize", invalidate);
    // Moving to a denser screen, or a change of the safe areas, comes with no resize event.
    const observer = new ResizeObserver(invalidate);
    for (const id of ["stage", "tower-slot"]) observer.observe(byId(id));
  }

  /** For when the GUI's textures are out of date: the font has arrived, or the context was lost. */
  repaint(): void {
    this.laidOutFor = "";
    this.stale = true;
  }

  /** Called before each frame, so that the canvas is never shown blank. Says whether anything changed. */
  update(now: number, drawing: boolean): boolean {
    if (now - this.judgedAt > PERIOD_MS) {
      this.judgedAt = now;
      const { scale, isMultisampled } = this.scaler;
      if (drawing && this.isScaled) this.scaler.judge(this.parts.frames.recent(PERIOD_MS));
      if (
        scale !== this.scaler.scale ||
        isMultisampled !== this.scaler.isMultisampled ||
        Math.min(devicePixelRatio, 2) !== this.parts.layout.ratio
      )
        this.stale = true;
    }
    if (!this.stale) return false;
    this.stale = false;
    this.apply();
    return true;
  }

  /** The resolution is lowered only during a run. Other screens have text to read, and stay sharp. */
  private get isScaled(): boolean {
    return this.parts.preferences.now.quality === "auto" && this.parts.flow.screen === "playing";
  }

  private applyMultisampling(): void {
    const { renderer } = this.parts;
    const isWanted = wantsMultisampling() && !renderer.isContextMultisampled;
    this.scaler.canMultisample = isWanted;
    if (isWanted && !this.setMultisampling) {
      this.setMultisampling = () => {};
      // If the module cannot be loaded, the game runs without multisampling.
      import("../scene/multisampling").then(
        async ({ createMultisampling }) => {
          this.setMultisampling = await createMultisampling(renderer.scene);
          this.stale = true;
        },
        () => {},
      );
    }
    this.setMultisampling?.(isWanted && (!this.isScaled || this.scaler.isMultisampled));
  }

  private apply(): void {
    const { layout, world } = this.parts;
    const { fit, quality, motion, contrast, largeText } = this.parts.preferences.now;
    world.camera.reducedMotion = motion === "system" ? this.reducedMotion.matches : motion === "reduced";
    document.body.classList.toggle("reduced-motion", world.camera.reducedMotion);
    world.camera.highContrast = contrast === "system" ? this.moreContrast.matches : contrast === "high";
    layout.textScale = largeText ? LARGE_TEXT : 1;
    document.documentElement.style.setProperty("--text-scale", `${layout.textScale}`);
    document.documentElement.classList.toggle("large-text", largeText);
    document.body.dataset.fit = fit;

    layout.measure();
    const { width, height } = layout.stage;
    const scale = layout.ratio * { auto: this.isScaled ? this.scaler.scale : 1, high: 1, low: LOW_SCALE }[quality];
    this.parts.renderer.resize(width, height, scale);
    this.applyMultisampling();
    world.resize(width, height, fit === "stretch");
    world.camera.resultsArea = layout.tower;
    const laidOutFor = JSON.stringify(layout);
    if (laidOutFor !== this.laidOutFor) this.parts.hud.paint();
    this.laidOutFor = laidOutFor;
  }
}
