import fragment from "../../assets/shaders/colour.frag?raw";
import vertex from "../../assets/shaders/particle.vert?raw";
import { DEPTHS } from "./depths";
import { DrawBatch } from "./draw-batch";
import { Geometry, offsetOf } from "./geometry";
import { rgba } from "./paint";
import type { Surface } from "./surface";
import type { Shape } from "./shapes";

const FORMAT = { position: 3, launch: 4, course: 4, growth: 4, colour: 4, lit: 1 };
const COLOUR = offsetOf(FORMAT, "colour");
const SLOTS = 64;
const SLOT_SIZE = 8;
const ANYWHERE = 99;

export interface Particle {
  shape: Shape;
  colour: string;
  /** At birth and at death. Without a life, it pulses between the two. */
  size: readonly [number, number];
  /** Seconds. Without one it shows for as long as it is told to; a negative one repeats. */
  life?: number;
  delay?: number;
  at?: readonly [number, number];
  velocity?: readonly [number, number];
  gravity?: number;
  spin?: number;
  /** The z at which it hides and is hidden: see `DEPTHS`. */
  depth?: number;
  /** It takes the light of its zone, as the scenery does. */
  isLit?: boolean;
}

/** A handle on some particles that were built beforehand. Playing them costs a few numbers, and no more. */
export class ParticleEffect {
  constructor(
    private readonly slot: Float32Array,
    private readonly clock: { time: number },
    /** Seconds from `play` until its last particle has gone. */
    private readonly duration: number,
  ) {
    slot.set([0, 0, 0, 1, 0, 1, -ANYWHERE, ANYWHERE]);
  }

  get isShowing(): boolean {
    return this.slot[4]! > 0 && this.clock.time < this.slot[2]! + this.duration;
  }

  /** Starts it over. A `direction` of -1 mirrors it. */
  play(x: number, y: number, scale: number = 1, direction: number = 1): void {
    this.slot[2] = this.clock.time;
    this.show(x, y, scale, 1);
    this.face(direction);
  }

  show(x: number, y: number, scale: number, opacity: number): void {
    const { slot } = this;
    slot[0] = x;
    slot[1] = y;
    slot[3] = scale;
    slot[4] = opacity;
  }

  fade(opacity: number): void {
    this.slot[4] = opacity;
  }

  face(direction: number): void {
    this.slot[5] = direction;
  }

  /** Keeps it between two values of x. */
  confine(left: number, right: number): void {
    this.slot[6] = left;
    this.slot[7] = right;
  }

  hide(): void {
    this.slot[4] = 0;
  }
}

/** Up to `SLOTS` effects in one mesh. */
class ParticleBatch {
  /** Each with its stretch of the geometry's indices. */
  entries: { effect: ParticleEffect; from: number; to: number; drawn: boolean }[] = [];
  private readonly slots: Float32Array = new Float32Array(SLOTS * SLOT_SIZE);
  private readonly batch: DrawBatch;
  private geometry: Geometry = new Geometry();
  private isBuilt: boolean = false;

  constructor(
    surface: Surface,
    private readonly clock: { time: number },
  ) {
    this.batch = new DrawBatch(surface, {
      name: "effects",
      vertex,
      fragment,
      format: FORMAT,
      uniforms: { effects: this.slots },
      defines: { SLOTS },
      blend: "straight",
    });
  }

  clear(): void {
    this.geometry = new Geometry();
    this.entries = [];
    this.isBuilt = false;
  }

  /** Only the effects that show are drawn. */
  flush(): void {
    const { entries, batch, geometry } = this;
    let changed = !this.isBuilt;
    if (changed) batch.setGeometry(geometry);
    this.isBuilt = true;
    for (let i = 0; i < entries.length; i++) {
      const entry = entries[i]!;
      if (entry.drawn !== (entry.drawn = entry.effect.isShowing)) changed = true;
    }
    if (!changed) return;
    const { indices } = batch;
    let count = 0;
    for (const { from, to, drawn } of entries)
      for (let i = from; drawn && i < to; i++) indices[count++] = geometry.indices[i]!;
    batch.updateIndices(count);
  }

  define(particles: readonly Particle[]): ParticleEffect {
    const slot = this.entries.length;
    const from = this.geometry.indices.length;
    this.isBuilt = false;
    for (const {
      shape,
      colour,
      size,
      life = 0,
      delay = 0,
      at = [0, 0],
      velocity = [0, 0],
      gravity = 0,
      spin = 0,
      depth = DEPTHS.effects,
      isLit = false,
    } of particles) {
      const [red, green, blue, opacity] = rgba(colour) as [number, number, number, number];
      const vertex = Float32Array.of(
        0,
        0,
        0,
        ...at,
        ...velocity,
        slot,
        life,
        gravity,
        spin,
        ...size,
        depth,
        delay,
        0,
        0,
        0,
        0,
        Number(isLit),
      );
      this.geometry.addTriangles(shape.triangles);
      for (const point of shape.points) {
        const bright = point[4];
        for (let axis = 0; axis < 3; axis++) vertex[axis] = point[axis]!;
        vertex[COLOUR] = red * bright;
        vertex[COLOUR + 1] = green * bright ** 1.3;
        vertex[COLOUR + 2] = blue * bright;
        vertex[COLOUR + 3] = opacity * point[3];
        this.geometry.addVertex(vertex);
      }
    }
    const duration = Math.max(...particles.map(({ life = 0, delay = 0 }) => (life > 0 ? life + delay : Infinity)));
    const effect = new ParticleEffect(
      this.slots.subarray(slot * SLOT_SIZE, (slot + 1) * SLOT_SIZE),
      this.clock,
      duration,
    );
    this.entries.push({ effect, from, to: this.geometry.indices.length, drawn: false });
    return effect;
  }
}

/** Every puff, spark, shadow and marker. The vertex shader places them from the time alone. */
export class Particles {
  /** One is enough for any endless run. A crowded level gets more. */
  private readonly batches: ParticleBatch[] = [];

  constructor(
    private readonly surface: Surface,
    private readonly clock: { time: number },
  ) {}

  clear(): void {
    for (const batch of this.batches) batch.clear();
  }

  /** Effects are drawn in the order in which they are defined. Defining one builds its mesh again. */
  define(particles: readonly Particle[]): ParticleEffect {
    const { batches } = this;
    if (batches.every(({ entries }) => entries.length === SLOTS))
      batches.push(new ParticleBatch(this.surface, this.clock));
    return batches.find(({ entries }) => entries.length < SLOTS)!.define(particles);
  }

  defineAll<Name extends string>(effects: Record<Name, readonly Particle[]>): Record<Name, ParticleEffect> {
    const entries = Object.entries<readonly Particle[]>(effects).map(([name, particles]) => [
      name,
      this.define(particles),
    ]);
    return Object.fromEntries(entries) as Record<Name, ParticleEffect>;
  }

  /** Ends a frame. */
  flush(): void {
    for (let i = 0; i < this.batches.length; i++) this.batches[i]!.flush();
  }
}
