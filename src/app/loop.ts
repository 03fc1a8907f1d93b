import { createNanoEvents, type Emitter } from "nanoevents";
import type { ScreenFlow } from "../activity/screen-flow";
import { noteFrame } from "../input/time";
import type { FrameTimes } from "../scene/frame-times";
import type { Renderer } from "../scene/renderer";
import type { Display } from "./display";

/** Animations treat any longer frame as this long, so that nothing leaps. */
const LONGEST_STEP_MS = 100;
/** A paused game goes on drawing for this long after the last change, to let its fades end. */
const SETTLE_MS = 700;
/** The scene behind a menu stands still for at most this long while one of the menu's pictures is read back. */
const LONGEST_YIELD_MS = 200;

interface Parts {
  flow: ScreenFlow;
  renderer: Renderer;
  display: Display;
  frames: FrameTimes;
  compose(seconds: number): void;
}

/** The phases of a frame, in order. */
interface Phases {
  input(now: number): void;
  rules(): void;
  composed(seconds: number): void;
  drawn(): void;
}

/** Runs once for each frame of the display: input, rules, picture. */
export class Loop {
  readonly events: Emitter<Phases> = createNanoEvents();
  /** The time of the latest frame, for what happens with no event to take a time from. */
  now: number = 0;
  /** A GPU may compile shaders in the background: at the start, and again after a lost context. */
  private isCompiling: boolean = true;
  private needsRedraw: boolean = true;
  private drawUntil: number = 0;
  private yieldedMs: number = 0;

  constructor(private readonly parts: Parts) {
    const { engine } = parts.renderer;
    engine.onContextRestoredObservable.add(() => {
      this.isCompiling = true;
      parts.display.repaint();
    });
    parts.flow.events.on("playback", () => this.redraw());
    requestAnimationFrame(this.frame);
  }

  afterFirstFrame(act: () => unknown): void {
    const stop = this.events.on("drawn", () => {
      stop();
      act();
    });
  }

  /** Redraws a paused game. */
  redraw(): void {
    this.needsRedraw = true;
  }

  /** Says whether all of the scene can be drawn. */
  private checkScene(now: number): boolean {
    // A mesh asks for its shader once it has been given something to show.
    this.parts.display.update(now, false);
    this.parts.compose(0);
    this.isCompiling = !this.parts.renderer.scene.isReady();
    this.redraw();
    return !this.isCompiling;
  }

  /** Whether to leave the GPU to a menu's picture for this frame. A run never gives up a frame. */
  private yieldsToPicture(length: number): boolean {
    const { renderer, flow } = this.parts;
    this.yieldedMs = renderer.isReadingBack ? this.yieldedMs + length : 0;
    return renderer.isReadingBack && flow.screen !== "playing" && this.yieldedMs < LONGEST_YIELD_MS;
  }

  private readonly frame = (now: number): void => {
    requestAnimationFrame(this.frame);
    const { flow, renderer, display, frames } = this.parts;
    const length = this.now > 0 ? now - this.now : 0;
    noteFrame((this.now = now));
    if (renderer.isContextLost || (this.isCompiling && !this.checkScene(now))) return flow.pause(now);

    this.events.emit("input", now);
    flow.advance(now);
    this.events.emit("rules");
    const still = flow.screen === "paused" ? flow.countdown.beats === 0 : flow.playback.clock.held && flow.isWatching;
    const isResized = display.update(now, now < this.drawUntil);
    if (isResized || !still || this.needsRedraw) this.drawUntil = now + SETTLE_MS;
    this.needsRedraw = false;
    if (now >= this.drawUntil) return;

    const seconds = Math.min(length, LONGEST_STEP_MS) / 1000;
    if (length > 0) frames.add(length);
    this.parts.compose(seconds);
    this.events.emit("composed", seconds);
    // A resized canvas is blank until it is drawn.
    if (this.yieldsToPicture(length) && !isResized) return this.redraw();
    renderer.render();
    this.events.emit("drawn");
  };
}
