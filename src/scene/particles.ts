import fragment from "../../assets/shaders/colour.frag?raw";
import vertex from "../../assets/shaders/particle.vert?raw";
import { DEPTHS } from "./depths";
import { DrawBatch } from "./draw-batch";
import { Geometry } from "./geometry";
import { rgba } from "./paint";
import { attributeLayout, uniformLayout } from "./shader-layout";
import type { Surface } from "./surface";
import type { Shape } from "./shapes";

/** A vertex of a particle. `Particle` explains most of its fields. */
const PARTICLE_LAYOUT = attributeLayout("PARTICLE_", {
  /** A point of its shape. */
  position: { point: 3 },
  launch: { at: 2, velocity: 2 },
  /** `slot` is the index of its effect in the batch. */
  course: { slot: 1, life: 1, gravity: 1, spin: 1 },
  growth: { firstSize: 1, lastSize: 1, depth: 1, delay: 1 },
  colour: { colour: 4 },
  lit: { isLit: 1 },
});
const PARTICLE = PARTICLE_LAYOUT.at;

const EFFECT_LAYOUT = uniformLayout("EFFECT_", (index) => `effect${index}`, {
  x: 1,
  y: 1,
  /** The time at which it was last played. */
  start: 1,
  scale: 1,
  opacity: 1,
  /** It is -1 to mirror the effect, and otherwise 1. */
  direction: 1,
  /** The range of x that its particles are held within. */
  left: 1,
  right: 1,
});
const EFFECT = EFFECT_LAYOUT.at;
/** The effects in one batch. */
const SLOTS = 64;
const ANYWHERE = 99;

export interface Particle {
  shape: Shape;
  colour: string;
  /** Its size at birth and at death. Without a `life`, it pulses between the two. */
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
  private lift: number = 0;

  constructor(
    private readonly slot: Float32Array,
    private readonly clock: { time: number },
    /** Seconds from `play` until its last particle has gone. */
    private readonly duration: number,
  ) {
    slot.fill(0);
    slot[EFFECT.scale] = 1;
    this.face(1);
    this.confine(-ANYWHERE, ANYWHERE);
  }

  get isShowing(): boolean {
    return this.slot[EFFECT.opacity]! > 0 && this.clock.time < this.slot[EFFECT.start]! + this.duration;
  }

  /** Starts it over. A `direction` of -1 mirrors it. */
  play(x: number, y: number, scale: number = 1, direction: number = 1): void {
    this.slot[EFFECT.start] = this.clock.time;
    this.show(x, y, scale, 1);
    this.face(direction);
  }

  show(x: number, y: number, scale: number, opacity: number): void {
    const { slot } = this;
    slot[EFFECT.x] = x;
    slot[EFFECT.y] = y + this.lift;
    slot[EFFECT.scale] = scale;
    slot[EFFECT.opacity] = opacity;
  }

  /** Draws it this far above the place that it is given, from now on. One that is playing moves along. */
  setLift(lift: number): void {
    this.slot[EFFECT.y]! += lift - this.lift;
    this.lift = lift;
  }

  fade(opacity: number): void {
    this.slot[EFFECT.opacity] = opacity;
  }

  face(direction: number): void {
    this.slot[EFFECT.direction] = direction;
  }

  /** Keeps it between two values of x. */
  confine(left: number, right: number): void {
    this.slot[EFFECT.left] = left;
    this.slot[EFFECT.right] = right;
  }

  hide(): void {
    this.slot[EFFECT.opacity] = 0;
  }
}

function addParticle(geometry: Geometry, particle: Particle, slot: number): void {
  const { shape, size, at = [0, 0], velocity = [0, 0] } = particle;
  const [red, green, blue, opacity] = rgba(particle.colour) as [number, number, number, number];
  const values = new Float32Array(PARTICLE_LAYOUT.size);
  values.set(at, PARTICLE.at);
  values.set(velocity, PARTICLE.velocity);
  values[PARTICLE.slot] = slot;
  values[PARTICLE.firstSize] = size[0];
  values[PARTICLE.lastSize] = size[1];
  values[PARTICLE.depth] = particle.depth ?? DEPTHS.effects;
  for (const field of ["life", "gravity", "spin", "delay", "isLit"] as const)
    values[PARTICLE[field]] = Number(particle[field] ?? 0);
  geometry.addTriangles(shape.triangles);
  for (const [x, y, z, pointOpacity, brightness] of shape.points) {
    values.set([x, y, z], PARTICLE.point);
    // Green darkens fastest, which gives a shaded facet a warmer tone than grey.
    values.set(
      [red * brightness, green * brightness ** 1.3, blue * brightness, opacity * pointOpacity],
      PARTICLE.colour,
    );
    geometry.addVertex(values);
  }
}

/** Up to `SLOTS` effects in one mesh. */
class ParticleBatch {
  /** Each effect, with its range of the geometry's indices. */
  entries: { effect: ParticleEffect; from: number; to: number; drawn: boolean }[] = [];
  private readonly slots: Float32Array = new Float32Array(SLOTS * EFFECT_LAYOUT.size);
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
      format: PARTICLE_LAYOUT.format,
      uniforms: { effects: this.slots },
      defines: { ...PARTICLE_LAYOUT.defines, ...EFFECT_LAYOUT.defines },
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
    for (const entry of entries) {
      const { isShowing } = entry.effect;
      changed ||= entry.drawn !== isShowing;
      entry.drawn = isShowing;
    }
    if (!changed) return;
    const { indices } = batch;
    let count = 0;
    for (const { from, to, drawn } of entries) {
      if (!drawn) continue;
      for (let i = from; i < to; i++) indices[count++] = geometry.indices[i]!;
    }
    batch.updateIndices(count);
  }

  define(particles: readonly Particle[]): ParticleEffect {
    const slot = this.entries.length;
    const from = this.geometry.indices.length;
    this.isBuilt = false;
    for (const particle of particles) addParticle(this.geometry, particle, slot);
    const duration = Math.max(...particles.map(({ life = 0, delay = 0 }) => (life > 0 ? life + delay : Infinity)));
    const effect = new ParticleEffect(
      this.slots.subarray(slot * EFFECT_LAYOUT.size, (slot + 1) * EFFECT_LAYOUT.size),
      this.clock,
      duration,
    );
    this.entries.push({ effect, from, to: this.geometry.indices.length, drawn: false });
    return effect;
  }
}

/** Every puff, spark, shadow and marker. The vertex shader places them from the time alone. */
export class Particles {
  /** One batch is enough for any endless run. A crowded level gets more. */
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
    for (const batch of this.batches) batch.flush();
  }
}
