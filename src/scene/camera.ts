import type { TargetCamera } from "@babylonjs/core/Cameras/targetCamera.pure";
import { clamp, lerp } from "../physics/scalar";
import { ZONES, type Zone } from "../simulation/zones";
import { approach, Eased, settle, smoothstep } from "./easing";
import { createCamera, pointCamera } from "./oblique-camera";
import { rgba, ZONE_HEIGHT } from "./paint";
import type { Surface } from "./surface";
import type { Theme } from "./theme";
import { PALETTE, VIEW } from "./view-uniforms";

/** The playfield is a 3:4 picture. Whatever else the screen has room for is scenery. */
export const FIELD = { width: 9, height: 12 };
/** The height on the screen at which the player stands during a run. The scenery is drawn for the floor being there. */
export const HOME = -2.2;
export const SPLASH_FLOOR = -2.6;
/** However far the camera pulls back, things stay at least this share of their width. */
const THINNEST = 0.42;
/** The most that the camera closes in on a wide screen, and the room that it leaves beside the field, as a share of that. */
const CLOSE_UP = { zoom: 1.3, room: 1.2 };
const SHAKE_SECONDS = 0.3;
/** A floor that has dropped this many screen units is out of any picture. */
const FLOOR_DROP = 20;
const NO_WALL = 99;
const GREEN = 1;
/** A zone's scenery looks best at this rise. The last zone's stops there, and with reduced motion each zone's stands there. */
const ZONE_MIDDLE = 0.4 * ZONE_HEIGHT;
const LEVEL_RISE = 0.8 * ZONE_HEIGHT;
const LAST_RISE = (ZONES.length - 1) * ZONE_HEIGHT + ZONE_MIDDLE;

/** How far the scenery has risen at a height, if it follows only a share of the climb once the shore is out of sight. */
export function riseAtPace(height: number, pace: number): number {
  return pace === 1 ? height : height * lerp(9 / (9 + height), 1, pace);
}

/** A box on the stage, in CSS pixels. */
export interface Rect {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Decides what part of the world is seen, and moves the scene's camera there. It decides nothing in the rules. */
export class CameraRig {
  /** Half the picture's size, in screen units. Those run from its middle, and equal world units at a zoom of 1. */
  halfWidth: number = FIELD.width / 2;
  halfHeight: number = FIELD.height / 2;
  /** The height on the screen of the world's floor. */
  floor: number = HOME;
  /** Screen units to a world unit, up and across. */
  zoom: number = 1;
  zoomX: number = 1;
  /** The world's heights at the bottom of the picture, at `HOME`, and at the top. */
  bottom: number = 0;
  standing: number = 0;
  top: number = 0;
  /** How far the camera has risen past the scenery. Each zone takes `ZONE_HEIGHT` of it. */
  rise: number = 0;
  /** The rise at which the floor is in its place: 0, or the start of the zone that a level is set in. */
  floorRise: number = 0;
  /** A bit for each zone that shows at all. */
  zones: number = 1;
  /** How far the scenery of the zone that is being left has sunk, in screen units. */
  exit: number = 0;
  /** Seconds of animation so far. */
  time: number = 0;
  reducedMotion: boolean = false;
  /** It dims the scenery, and lights the play as at night. */
  highContrast: boolean = false;
  /** How far from the middle figures are cut off, in world units. */
  wall: number = NO_WALL;
  /** How many times wider than usual the floor is, for fields side by side. */
  spread: number = 1;
  /** The zoom at which a run is played, if that is over 1. The scenery rises no faster for it. */
  nearness: number = 1;
  /** The box of the stage that the results leave free. */
  resultsArea: Rect = { left: 0, top: 0, width: 1, height: 1 };
  /** What it eases towards. `altitude` is the rise that picks the zone, or null to go by the camera's own. */
  readonly goal = { floor: HOME, zoom: 1, altitude: null as number | null, brightness: 1, spread: 1 };
  private readonly easedFloor: Eased = new Eased(HOME);
  private readonly easedZoom: Eased = new Eased(1);
  /** The share of the way to its goal that it eased in the latest frame, which is 1 after a cut. */
  private share: number = 1;
  /** The zone's index, which is between two whole numbers while one zone fades into the next. */
  private zone: number = 0;
  /** The same as `rise`, before a level or reduced motion holds the scenery back. */
  private risen: number = 0;
  private brightness: number = 1;
  private sceneryPace: number = 1;
  private fixedZone: number | null = null;
  private cutting: boolean = false;
  private shakeUntil: number = 0;
  private page = { width: 1, height: 1 };
  private lights: { colours: number[][]; sunSide: number }[] = [];

  private readonly view: Float32Array;
  private readonly camera: TargetCamera;

  constructor({ scene, view }: Surface) {
    this.view = view;
    this.camera = createCamera(scene);
  }

  setTheme({ palettes, litFromRight = [] }: Theme): void {
    this.lights = ZONES.map((zone) => ({
      colours: palettes[zone].split(" ").map(rgba),
      sunSide: litFromRight.includes(zone) ? 1 : -1,
    }));
    this.mixLights();
  }

  /** Undoes all that a game's view may have set, so that the next view starts from the same camera as the first. */
  reset(): void {
    this.setBounds(NO_WALL, 1);
    this.sinkFloor(false, 0);
    this.setBlockHaze(0, 0);
    this.goal.altitude = null;
    this.goal.spread = 1;
    this.nearness = 1;
  }

  /**
   * Figures are cut off at `wall` from the middle. `sceneryPace` is the share of the camera's rise that the scenery
   * follows once the shore is out of sight: a game that rises fast needs less.
   */
  setBounds(wall: number, sceneryPace: number): void {
    this.wall = wall;
    this.sceneryPace = sceneryPace;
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
    this.halfWidth = (stretch ? FIELD.width : width / unit) / 2;
    this.halfHeight = (stretch ? FIELD.height : height / unit) / 2;
    this.view.set([this.halfWidth, this.halfHeight], VIEW.halfScreen);
  }

  /** The zoom for a lone field in a game that needs no view of the way ahead. */
  get closeZoom(): number {
    return clamp((2 * this.halfWidth) / (FIELD.width * CLOSE_UP.room), 1, CLOSE_UP.zoom);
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

  /** Whether the next frame will jump to the goal. */
  get isCutting(): boolean {
    return this.cutting;
  }

  /** Eases a value as the camera eased in this frame, so that what is placed by it keeps in step with the picture. */
  follow(eased: Eased, goal: number): number {
    return eased.towards(goal, this.share);
  }

  /** Lets the scenery's floor drop out of the picture, or has it in its place. */
  sinkFloor(sinks: boolean, seconds: number): void {
    const drop = this.view[VIEW.floorDrop]!;
    if (!sinks) this.view[VIEW.floorDrop] = 0;
    else if (drop < FLOOR_DROP) this.view[VIEW.floorDrop] = drop + (4 + 6 * drop) * seconds;
  }

  /** Lets blocks fade into the air towards the bottom and the top of the picture, by these shares. */
  setBlockHaze(below: number, above: number): void {
    this.view[VIEW.hazeBelow] = below;
    this.view[VIEW.hazeAbove] = above;
  }

  shake(): void {
    if (!this.reducedMotion) this.shakeUntil = this.time + SHAKE_SECONDS;
  }

  /** Moves the camera on by a frame. `played` is how much of its time has passed for the game's own animations. */
  advance(seconds: number, played: number): void {
    const { goal } = this;
    const share = approach(13, seconds);
    this.time += played;
    this.share = this.cutting ? 1 : share;
    this.floor = this.follow(this.easedFloor, goal.floor);
    this.zoom = this.follow(this.easedZoom, goal.zoom);
    this.zoomX = Math.max(this.zoom, THINNEST);
    this.spread = settle(this.spread, goal.spread, this.share);
    this.brightness = settle(this.brightness, goal.brightness, share);
    this.place(this.floor + this.shakeOffset());
    this.fadeZone(seconds);
    // The green of the sky behind the player stands for its brightness.
    this.view[VIEW.night] = this.highContrast ? 1 : 1 - smoothstep(0.15, 0.55, this.view[VIEW.skyLow + GREEN]!);
    this.cutting = false;
  }

  private shakeOffset(): number {
    const left = Math.max(0, this.shakeUntil - this.time) / SHAKE_SECONDS;
    return 0.16 * left * Math.sin(left * 19);
  }

  /** Points the scene's camera, and tells the shaders. */
  private place(floor: number): void {
    const { view, zoom, halfHeight } = this;
    const risen = this.sceneryRise(Math.max(0, HOME - floor));
    this.risen = risen;
    pointCamera(this.camera, this, floor);
    this.rise = this.riseShownFor(risen);
    this.bottom = (-halfHeight - floor) / zoom;
    this.standing = (HOME - floor) / zoom;
    this.top = (halfHeight - floor) / zoom;

    view[VIEW.zoomX] = this.zoomX;
    view[VIEW.zoomY] = zoom;
    view[VIEW.floor] = floor;
    view[VIEW.rise] = this.rise;
    view[VIEW.weatherRise] = this.reducedMotion ? 0 : risen;
    view[VIEW.time] = this.time;
    // Where the play fills the picture, a landmark must not look like a thing to land on.
    view[VIEW.sceneryFade] = this.sceneryPace < 1 ? 0.36 : 0;
    view[VIEW.exposure] = this.brightness;
    view[VIEW.reducedMotion] = Number(this.reducedMotion);
    view[VIEW.highContrast] = Number(this.highContrast);
    view[VIEW.wall] = this.wall;
    view[VIEW.spread] = this.spread;
  }

  private riseShownFor(risen: number): number {
    // In a level the scenery slows down, so that it never leaves the level's zone.
    const rise = this.fixedZone === null ? risen : this.floorRise + LEVEL_RISE * Math.tanh(risen / LEVEL_RISE);
    if (!this.reducedMotion) return Math.min(rise, LAST_RISE);
    // With reduced motion the scenery stands still, at one height for each zone.
    if (rise <= ZONE_HEIGHT / 2 || this.zoneWanted === 0) return 0;
    return this.zoneWanted * ZONE_HEIGHT + ZONE_MIDDLE;
  }

  private fadeZone(seconds: number): void {
    const away = this.zoneWanted - this.zone;
    if (away === 0) return;
    // The shore's light comes back quickly for a new run.
    const pace = seconds * (away > 0 ? 0.45 : 3 - away);
    this.zone = this.cutting || Math.abs(away) < pace ? this.zoneWanted : this.zone + Math.sign(away) * pace;
    this.mixLights();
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

  /** The scenery's `rise` when the camera has risen by this height. */
  sceneryRise(height: number): number {
    // Two fields side by side are seen from further back. Once the floor is out of sight, the scenery makes up for that.
    const pulledBack = this.spread > 1 ? (this.spread * FIELD.width) / (2 * this.halfWidth) : 1;
    if (pulledBack > 1) return height * lerp(1, pulledBack, smoothstep(8, 19, height));
    return riseAtPace(height / this.nearness, this.sceneryPace);
  }

  /** The index of the zone that it is in, or is fading into. */
  get zoneWanted(): number {
    const altitude = this.goal.altitude ?? this.risen;
    return this.fixedZone ?? Math.min(ZONES.length - 1, Math.floor(altitude / ZONE_HEIGHT + 1e-6));
  }

  /** Blends the palettes and the suns of the two zones that it is between. */
  private mixLights(): void {
    const { view } = this;
    const zone = Math.min(ZONES.length - 2, Math.floor(this.zone));
    const share = smoothstep(0, 1, this.zone - zone);
    const [from, to] = [this.lights[zone]!, this.lights[zone + 1]!];
    this.zones = (share < 1 ? 1 << zone : 0) | (share > 0 ? 2 << zone : 0);
    this.exit = 2 * this.halfHeight * (this.reducedMotion ? Math.ceil(share) : share ** 1.5);
    PALETTE.forEach((name, colour) => {
      for (let part = 0; part < 3; part++)
        view[VIEW[name] + part] = lerp(from.colours[colour]![part]!, to.colours[colour]![part]!, share);
    });
    view[VIEW.sunSide] = lerp(from.sunSide, to.sunSide, share);
    view[VIEW.zone] = zone + share;
    view[VIEW.exit] = this.exit;
  }
}
