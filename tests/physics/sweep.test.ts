import { expect, test } from "vitest";
import { createContact, sweep } from "../../src/physics/sweep";
import { evenly, fc, overlap } from "../seeded";

const STILL = { x: 0, y: 0 };
const solid = { id: 7, x: 0, y: 0, width: 2, height: 1 };
const boxAt = (x, y) => ({ x, y, width: 1, height: 1 });

function contactOf(box, velocity, other = solid, otherVelocity = STILL, seconds = 1) {
  const contact = createContact();
  return sweep(box, velocity, other, otherVelocity, seconds, contact) ? contact : null;
}

test("a box that falls on a solid meets its top", () => {
  expect(contactOf(boxAt(0.5, 3), { x: 0, y: -4 })).toEqual({
    time: 0.5,
    normal: { x: 0, y: 1 },
    point: { x: 0.5, y: 1 },
    velocity: { x: 0, y: -4 },
    solid: 7,
  });
});

test("a solid that slides into a still box meets it with its side", () => {
  expect(contactOf(boxAt(-3.5, 0), STILL, solid, { x: -8, y: 0 })).toEqual({
    time: 0.25,
    normal: { x: -1, y: 0 },
    point: { x: -3, y: 0.5 },
    velocity: { x: 8, y: 0 },
    solid: 7,
  });
});

test("two that move alike never meet", () => {
  expect(contactOf(boxAt(-2, 0), { x: 9, y: 0 }, solid, { x: 9, y: 0 })).toBeNull();
});

test("near a corner the face that is crossed decides, not the nearest edge", () => {
  // It ends 0.01 inside the side and 0.5 below the top, but it came in through the top.
  expect(contactOf(boxAt(1.49, 1.5), { x: 0, y: -1 }).normal).toEqual({ x: 0, y: 1 });
});

test("an exact corner goes to the top", () => {
  expect(contactOf(boxAt(2.5, 2), { x: -2, y: -2 }).normal).toEqual({ x: 0, y: 1 });
});

test("touching is no contact when the box glides along or leaves", () => {
  expect(contactOf(boxAt(-3, 1), { x: 9, y: 0 })).toBeNull();
  expect(contactOf(boxAt(0, 1), { x: 0, y: 1 })).toBeNull();
});

test("agrees with two hundred small steps, at up to 100 times the game's fastest", () => {
  const speed = fc.tuple(evenly(-1, 1), fc.constantFrom(0, 24, 240, 2400)).map(([share, top]) => share * top);
  const velocity = fc.record({ x: speed, y: speed });
  const size = evenly(0.05, 3);
  const box = fc.record({ id: fc.constant(0), x: evenly(-3, 3), y: evenly(-3, 3), width: size, height: size });
  const after = (b, v, time) => ({ ...b, x: b.x + v.x * time, y: b.y + v.y * time });
  let met = 0;
  fc.assert(
    fc.property(box, velocity, box, velocity, (a, va, b, vb) => {
      fc.pre(overlap(a, b) < 0);
      const contact = contactOf(a, va, b, vb, 1 / 120);
      const depthAt = (time) => overlap(after(a, va, time), after(b, vb, time));
      const free = contact?.time ?? 1 / 120;
      const deepest = Math.max(...Array.from({ length: 201 }, (_, i) => depthAt((free * i) / 200)));
      if (contact) met++;
      return deepest < 1e-8 && (!contact || Math.abs(depthAt(free)) < 1e-8);
    }),
    { numRuns: 1500 },
  );
  expect(met).toBeGreaterThan(100);
});
