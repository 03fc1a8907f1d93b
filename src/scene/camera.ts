import type { TargetCamera } from "@babylonjs/core/Cameras/targetCamera.pure";
import { lerp } from "../physics/scalar";
import { ZONES, type Zone } from "../simulation/zones";
import { approach, settle, smoothstep } from "./easing";
import { createCamera, pointCamera } from "./oblique-camera";
import { rgba, ZONE_HEIGHT } from "./paint";
import type { Surface } from "./surface";
import type { Theme } from "./theme";

/** The playfield is a 3:4 picture. Whatever else the screen has room for is scenery. */
export const FIELD = { width: 9, height: 12 };
/** Where on the screen the penguin stands during a run. The scenery is drawn for the floor being there. */
export const HOME = -2.2;
export const SPLASH_FLOOR = -2.6;
/** However far the camera pulls back, things stay at least this share of their width. */
const THINNEST = 0.42;
const SHAKE_SECONDS = 0.3;
const FLOOR_DROP = 20;
/** The scenery is at its best this far into a zone. It ends there in the last, and with reduced motion stays there. */
const ZONE_MIDDLE = 0.4 * ZONE_HEIGHT;
const LEVEL_RISE = 0.8 * ZONE_HEIGHT;
const LAST_RISE = (ZONES.length - 1) * ZONE_HEIGHT + ZONE_MIDDLE;

/** A box on the stage, in CSS pixels. */
export interface Rect {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Decides what part of the world is seen, and moves the scene's camera there. It decides nothing in the rules. */
export class CameraRig {
  halfWidth: number = FIELD.width / 2;
  halfHeight: number = FIELD.height / 2;
  /** Height on the screen of the world's floor, and screen units to a world unit. */
  floor: number = HOME;
  zoom: number = 1;
  zoomX: number = 1;
  /** The world's heights at the bottom of the picture, at `HOME`, and at the top. */
  bottom: number = 0;
  standing: number = 0;
  top: number = 0;
  /** How far the scenery has been climbed. */
  rise: number = 0;
  /** How far of that the floor stands at. */
  floorRise: number = 0;
  /** A bit for each zone that shows at all. */
  zones: number = 1;
  /** How far the scenery of the zone that is being left has sunk. */
  exit: number = 0;
  /** Seconds of animation so far. */
  time: number = 0;
  reducedMotion: boolean = false;
  /** How far from the middle figures are cut off. */
  wall: number = 99;
  /** How much wider than usual the floor is, for two fields side by side. */
  spread: number = 1;
  /** The box of the stage that the results leave free. */
  resultsArea: Rect = { left: 0, top: 0, width: 1, height: 1 };
  /** What it eases towards. `altitude` picks the zone. */
  readonly goal = { floor: HOME, zoom: 1, altitude: 0, brightness: 1, spread: 1 };
  private readonly lead = { floor: HOME, zoom: 1 };
  /** It is between two only while one fades into the next. */
  private zone: number = 0;
  private brightness: number = 1;
  private sceneryPace: number = 1;
  private fixedZone: number | null = null;
  private cutting: boolean = false;
  private stale: boolean = true;
  private shakeUntil: number = 0;
  private page = { width: 1, height: 1 };
  /** The numbers of each zone's colours, and then the side of its sun. */
  private palettes: number[][] = [];

  private readonly view: Float32Array;
  private readonly camera: TargetCamera;

  constructor({ scene, view }: Surface) {
    this.view = view;
    this.camera = createCamera(scene);
  }

  setTheme({ palettes, litFromRight = [] }: Theme): void {
    this.palettes = ZONES.map((zone) => [
      ...palettes[zone].split(" ").flatMap(rgba),
      litFromRight.includes(zone) ? 1 : -1,
    ]);
    this.mixPalettes();
  }

  /**
   * Figures are cut off at `wall` from the middle. `sceneryPace` is the share of the camera's rise that the scenery
   * follows once the shore is out of sight: a fast climb needs less.
   */
  setBounds(wall: number, sceneryPace: number): void {
    if (wall === this.wall && sceneryPace === this.sceneryPace) return;
    this.wall = wall;
    this.sceneryPace = sceneryPace;
    this.stale = true;
  }

  /** A level stays in one zone, and has its floor there. Null lets the height decide. */
  fixZone(zone: Zone | null): void {
    const index = zone && ZONES.indexOf(zone);
    if (index === this.fixedZone) return;
    this.fixedZone = index;
    this.floorRise = (index ?? 0) * ZONE_HEIGHT;
    this.cutNext();
  }

  /** Shows the whole playfield on a stage of this size, in CSS pixels. */
  resize(width: number, height: number, stretch: boolean): void {
    const unit = Math.min(width / FIELD.width, height / FIELD.height);
    this.page = { width, height };
    this.stale = true;
    this.view[0] = this.halfWidth = (stretch ? FIELD.width : width / unit) / 2;
    this.view[1] = this.halfHeight = (stretch ? FIELD.height : height / unit) / 2;
  }

  /** Aims to show the world's height `y` at the screen's height `at`. */
  aim(y: number, at: number, zoom: number): void {
    this.goal.floor = at - y * zoom;
    this.goal.zoom = zoom;
  }

  /** Aims to fit the world from its floor up to `height` into `resultsArea`, with `room` screen units above. */
  frame(height: number, maxZoom: number, room: number): void {
    const box = this.resultsArea;
    const unit = (2 * this.halfHeight) / this.page.height;
    this.aim(
      0,
      this.halfHeight - (box.top + box.height) * unit,
      Math.min(maxZoom, Math.max(0.1, box.height * unit - room) / height),
    );
  }

  /** Makes the next frame jump to the goal, without easing. */
  cutNext(): void {
    this.cutting = true;
  }

  private cut(): void {
    this.cutting = false;
    this.stale = true;
    this.floor = this.lead.floor = this.goal.floor;
    this.zoom = this.lead.zoom = this.goal.zoom;
    this.spread = this.goal.spread;
    this.zone = this.zoneWanted;
    this.mixPalettes();
  }

  /** Lets the scenery's floor drop out of the picture, or has it in its place. */
  sinkFloor(sinks: boolean, seconds: number): void {
    const { view } = this;
    if (!sinks) view[10] = 0;
    else if (view[10]! < FLOOR_DROP) view[10]! += (4 + 6 * view[10]!) * seconds;
  }

  /** Lets blocks fade into the air towards the bottom and the top of the picture, by these shares. */
  setBlockHaze(below: number, above: number): void {
    this.view.set([below, above], 50);
  }

  shake(): void {
    if (!this.reducedMotion) this.shakeUntil = this.time + SHAKE_SECONDS;
  }

  /** `played` is how much of the time has passed for the game's own animations. */
  advance(seconds: number, played: number): void {
    const { goal, lead, view } = this;
    const time = (this.time += played);
    const share = approach(13, seconds);
    if (this.cutting) this.cut();
    // Easing twice over makes a move start as gently as it ends.
    let floor = (this.floor = lerp(this.floor, (lead.floor = lerp(lead.floor, goal.floor, share)), share));
    if (this.zoom !== goal.zoom || this.spread !== goal.spread || this.brightness !== goal.brightness) {
      this.zoom = settle(this.zoom, (lead.zoom = settle(lead.zoom, goal.zoom, share)), share);
      this.spread = settle(this.spread, goal.spread, share);
      this.brightness = settle(this.brightness, goal.brightness, share);
      this.stale = true;
    }
    if (this.stale) this.writeUniforms();

    if (time < this.shakeUntil) {
      const left = (this.shakeUntil - time) / SHAKE_SECONDS;
      floor += 0.16 * left * Math.sin(left * 19);
    }
    const climbed = this.sceneryRise(Math.max(0, HOME - floor));
    const rise = this.fixedZone === null ? climbed : this.floorRise + LEVEL_RISE * Math.tanh(climbed / LEVEL_RISE);
    pointCamera(this.camera, this, floor);
    view[4] = floor;
    view[5] = this.rise = !this.reducedMotion
      ? Math.min(rise, LAST_RISE)
      : rise > ZONE_HEIGHT / 2
        ? this.zoneWanted * ZONE_HEIGHT + (this.zoneWanted && ZONE_MIDDLE)
        : 0;
    view[6] = this.reducedMotion ? 0 : climbed;
    view[7] = time;
    const { zoom, halfHeight } = this;
    this.bottom = (-halfHeight - floor) / zoom;
    this.standing = (HOME - floor) / zoom;
    this.top = (halfHeight - floor) / zoom;

    const away = this.zoneWanted - this.zone;
    if (away === 0) return;
    // The shore's light comes back quickly for a new run.
    const pace = seconds * (away > 0 ? 0.45 : 3 - away);
    this.zone = Math.abs(away) < pace ? this.zoneWanted : this.zone + Math.sign(away) * pace;
    this.mixPalettes();
  }

  /** Writes the uniforms that seldom change. */
  private writeUniforms(): void {
    const { view } = this;
    this.stale = false;
    view[2] = this.zoomX = Math.max(this.zoom, THINNEST);
    view[3] = this.zoom;
    // Where the play fills the picture, a landmark must not look like a thing to land on.
    view[11] = this.sceneryPace < 1 ? 0.36 : 0;
    view[12] = this.brightness;
    view[13] = this.reducedMotion ? 1 : 0;
    view[14] = this.wall;
    view[15] = this.spread;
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

  /** How far the scenery has been climbed at a height of the world. */
  sceneryRise(height: number): number {
    // Two fields side by side are seen from further back. Once the floor is out of sight, the scenery makes up for that.
    const pulledBack = this.spread > 1 ? (this.spread * FIELD.width) / (2 * this.halfWidth) : 1;
    if (pulledBack > 1) return height * lerp(1, pulledBack, smoothstep(8, 19, height));
    return this.sceneryPace === 1 ? height : height * lerp(9 / (9 + height), 1, this.sceneryPace);
  }

  get zoneWanted(): number {
    return this.fixedZone ?? Math.min(ZONES.length - 1, Math.floor(this.goal.altitude / ZONE_HEIGHT + 1e-6));
  }

  private mixPalettes(): void {
    const { view, palettes } = this;
    const zone = Math.min(ZONES.length - 2, Math.floor(this.zone));
    const share = smoothstep(0, 1, this.zone - zone);
    this.zones = (share < 1 ? 1 << zone : 0) | (share > 0 ? 2 << zone : 0);
    for (let i = 0; i < 33; i++) view[16 + i] = lerp(palettes[zone]![i]!, palettes[zone + 1]![i]!, share);
    view[8] = zone + share;
    view[49] = this.exit = 2 * this.halfHeight * (this.reducedMotion ? Math.ceil(share) : share ** 1.5);
    // By the green of the sky behind the penguin.
    view[9] = 1 - smoothstep(0.15, 0.55, view[21]!);
  }
}
