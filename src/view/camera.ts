import { lerp } from "../physics/scalar";
import { approach, smoothstep } from "./easing";
import { MOOD_ALTITUDES, MOODS, paint, type Paint } from "./paint";
import type { Theme } from "./theme";

/** The playfield is a 3:4 picture. Whatever else the screen has room for is scenery. */
export const FIELD = { width: 9, height: 12 };
/** Where on the screen the penguin stands during a run. The scenery is drawn for the floor being there. */
export const HOME = -2.2;
export const SPLASH_FLOOR = -2.6;
/** However far the camera pulls back, things stay at least this share of their width. */
const THINNEST = 0.42;
const SHAKE_SECONDS = 0.3;

/** A box on the stage, in CSS pixels. */
export interface Rect {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Decides what part of the world is seen, and tells the shaders. It decides nothing in the rules. */
export class Camera {
  halfWidth: number = FIELD.width / 2;
  halfHeight: number = FIELD.height / 2;
  /** Height on the screen of the world's floor, and screen units to a world unit. */
  floor: number = HOME;
  zoom: number = 1;
  /** Seconds of animation so far. */
  time: number = 0;
  calm: boolean = false;
  /** How much wider than usual the floor is, for two fields side by side. */
  spread: number = 1;
  /** Figures are cut off this far from the middle. */
  wall: number = 99;
  /** The share of its rise that the scenery follows, once the shore is out of sight. A fast climb needs less. */
  sceneryPace: number = 1;
  /** The box of the stage that the results leave free. */
  clearing: Rect = { left: 0, top: 0, width: 1, height: 1 };
  /** What it eases towards. `altitude` picks the mood. */
  readonly goal = { floor: HOME, zoom: 1, altitude: 0, brightness: 1, spread: 1 };
  private readonly lead = { floor: HOME, zoom: 1 };
  /** Counts from dawn at 0 to night at 3, and is between two only while one fades into the next. */
  private mood: number = 0;
  private brightness: number = 1;
  private cutting: boolean = false;
  private shakenAt: number = -1;
  private page = { width: 1, height: 1 };
  private light: Paint = [];

  constructor(private readonly view: Float32Array) {}

  setTheme({ light }: Theme): void {
    this.light = paint(light);
    this.mixMoods();
  }

  /** Shows the whole playfield on a stage of this size, in CSS pixels. */
  resize(width: number, height: number, stretch: boolean): void {
    const unit = Math.min(width / FIELD.width, height / FIELD.height);
    this.page = { width, height };
    this.view[0] = this.halfWidth = (stretch ? FIELD.width : width / unit) / 2;
    this.view[1] = this.halfHeight = (stretch ? FIELD.height : height / unit) / 2;
  }

  get zoomX(): number {
    return Math.max(this.zoom, THINNEST);
  }

  /** Aims to show the world's height `y` at the screen's height `at`. */
  aim(y: number, at: number, zoom: number): void {
    this.goal.floor = at - y * zoom;
    this.goal.zoom = zoom;
  }

  /** Aims to fit the world from its floor up to `height` into the clearing. */
  frame(height: number, maxZoom: number): void {
    const box = this.clearing;
    const unit = (2 * this.halfHeight) / this.page.height;
    this.aim(0, this.halfHeight - (box.top + box.height) * unit, Math.min(maxZoom, (box.height * unit) / height));
  }

  /** Has the next frame go to the goal at once. */
  cutNext(): void {
    this.cutting = true;
  }

  private cut(): void {
    this.cutting = false;
    this.floor = this.lead.floor = this.goal.floor;
    this.zoom = this.lead.zoom = this.goal.zoom;
    this.spread = this.goal.spread;
    this.mood = this.moodWanted();
    this.mixMoods();
  }

  shake(): void {
    if (!this.calm) this.shakenAt = this.time;
  }

  /** `played` is how much of the time has passed for the game's own animations. */
  advance(seconds: number, played: number): void {
    const { goal, lead, view } = this;
    if (this.cutting) this.cut();
    // Easing twice over makes a move start as gently as it ends.
    const share = approach(13, seconds);
    this.time += played;
    lead.floor += (goal.floor - lead.floor) * share;
    this.floor += (lead.floor - this.floor) * share;
    lead.zoom += (goal.zoom - lead.zoom) * share;
    this.zoom += (lead.zoom - this.zoom) * share;
    this.spread += (goal.spread - this.spread) * share;
    this.brightness += (goal.brightness - this.brightness) * share;

    const shaking = 1 - (this.time - this.shakenAt) / SHAKE_SECONDS;
    const floor = shaking > 0 ? this.floor + 0.16 * shaking * Math.sin(shaking * 19) : this.floor;
    const risen = Math.max(0, HOME - floor);
    const rise = risen * (this.sceneryPace + ((1 - this.sceneryPace) * 9) / (9 + risen));
    view[2] = this.zoomX;
    view[3] = this.zoom;
    view[4] = floor;
    view[5] = rise;
    view[6] = (60 * rise) / (60 + rise);
    view[7] = this.time;
    view[16] = this.brightness;
    view[17] = this.calm ? 1 : 0;
    view[18] = this.wall;
    view[19] = this.spread;

    const away = this.moodWanted() - this.mood;
    if (away === 0) return;
    // Dawn comes back quickly for a new run.
    const pace = seconds * (away > 0 ? 0.35 : 2.5);
    this.mood = Math.abs(away) < pace ? this.moodWanted() : this.mood + Math.sign(away) * pace;
    this.mixMoods();
  }

  /** The lowest and highest world heights in the picture. */
  get bottom(): number {
    return (-this.halfHeight - this.floor) / this.zoom;
  }

  get top(): number {
    return (this.halfHeight - this.floor) / this.zoom;
  }

  /** From the world to CSS pixels on the stage. */
  pageX(x: number): number {
    return (0.5 + (x * this.zoomX) / (2 * this.halfWidth)) * this.page.width;
  }

  pageY(y: number): number {
    return (0.5 - (this.floor + y * this.zoom) / (2 * this.halfHeight)) * this.page.height;
  }

  /** From CSS pixels on the stage to the world. */
  worldY(pageY: number): number {
    return ((0.5 - pageY / this.page.height) * 2 * this.halfHeight - this.floor) / this.zoom;
  }

  private moodWanted(): number {
    let mood = 0;
    while (this.goal.altitude > (MOOD_ALTITUDES[mood] ?? Infinity)) mood++;
    return mood;
  }

  private mixMoods(): void {
    const { view, light } = this;
    const mood = Math.min(MOODS - 2, Math.floor(this.mood));
    const share = smoothstep(0, 1, this.mood - mood);
    view.fill(0, 8, 8 + MOODS);
    view[8 + mood] = 1 - share;
    view[9 + mood] = share;
    for (let i = 0; i < 3; i++) view[12 + i] = lerp(light[4 * mood + i]!, light[4 * mood + 4 + i]!, share);
  }
}
