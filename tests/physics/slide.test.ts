import { expect, test } from "vitest";
import { createBody, integrate } from "../../src/physics/body";
import { createContacts, SKIN, slide } from "../../src/physics/slide";
import { evenly, fc, overlap } from "../seeded";

const solid = (x, y, width, height) => ({ id: 0, x, y, width, height });

function slideAmong(body, velocity, solids, seconds = 1) {
  const contacts = createContacts();
  Object.assign(body.velocity, velocity);
  slide(body, { ...velocity }, seconds, { items: solids, count: solids.length }, contacts);
  return contacts.items.slice(0, contacts.count);
}

test("integration follows the parabola exactly, and caps the fall", () => {
  const body = createBody(0, 0, 1, 1);
  const travel = { x: 0, y: 0 };
  body.gravity.y = -10;
  for (let i = 0; i < 8; i++) {
    integrate(body, 1 / 8, 12, travel);
    body.y += travel.y / 8;
  }
  expect(body.y).toBe(-5);
  integrate(body, 1, 12, travel);
  expect(body.velocity.y).toBe(-12);
});

test("gravity, jump and bounce are summed, and the last two act once", () => {
  const body = { ...createBody(0, 0, 1, 1), gravity: { x: 0, y: -1 }, jump: { x: 0, y: 5 }, bounce: { x: 3, y: 2 } };
  integrate(body, 1, 99, { x: 0, y: 0 });
  expect(body.velocity).toEqual({ x: 3, y: 6 });
  integrate(body, 1, 99, { x: 0, y: 0 });
  expect(body.velocity).toEqual({ x: 3, y: 5 });
});

test("a body stops just short of the floor and keeps its speed along it", () => {
  const body = createBody(0, 1, 1, 1);
  slideAmong(body, { x: 3, y: -2 }, [solid(0, -1, 20, 1)]);
  expect(body.y).toBeCloseTo(SKIN, 12);
  expect(body.x).toBeCloseTo(3, 12);
  expect(body.velocity).toEqual({ x: 3, y: 0 });
});

test("a corner gives two contacts, which stop the body without throwing it back", () => {
  const body = createBody(0, 1, 1, 1);
  const contacts = slideAmong(body, { x: 4, y: -4 }, [solid(0, -1, 20, 1), solid(3, 0, 1, 5)]);
  expect(contacts.map(({ normal }) => normal)).toEqual([
    { x: 0, y: 1 },
    { x: -1, y: 0 },
  ]);
  expect(contacts[1].time).toBeCloseTo(0.5, 12);
  expect(body.velocity).toEqual({ x: 0, y: 0 });
});

test("a body does not catch on the seam between two solids", () => {
  const body = createBody(0, 0.1, 1, 1);
  slideAmong(body, { x: 4, y: -1 }, [solid(0, -1, 2, 1), solid(3, -1, 4, 1)]);
  expect(body.x).toBeCloseTo(4, 12);
});

const THIN = 0.01;
const room = [solid(0, -5 - THIN, 11, THIN), solid(0, 5, 11, THIN), solid(-5, -6, THIN, 12), solid(5, -6, THIN, 12)];
const speed = fc.tuple(evenly(-1, 1), fc.constantFrom(0, 1e-4, 24, 2400)).map(([share, top]) => share * top);
const velocities = fc.array(fc.record({ x: speed, y: speed }), { minLength: 20, maxLength: 60 });
const furniture = fc.array(
  fc.tuple(evenly(-4, 4), evenly(-5, 4), evenly(THIN, 3), evenly(THIN, 3)).map((numbers) => solid(...numbers)),
  { maxLength: 8 },
);

test("nothing tunnels or sinks in a thin-walled room, at up to 100 times the game's fastest", () => {
  fc.assert(
    fc.property(furniture, velocities, (pieces, moves) => {
      const body = createBody(0, 0, 0.6, 1.3);
      const solids = [...room, ...pieces.filter((piece) => overlap(body, piece) < 0)];
      for (const velocity of moves) {
        slideAmong(body, velocity, solids, 1 / 120);
        expect(Math.max(...solids.map((other) => overlap(body, other)))).toBeLessThan(1e-9);
        expect(Math.max(Math.abs(body.x), Math.abs(body.y))).toBeLessThanOrEqual(5);
      }
    }),
  );
});

test("nothing sticks: a body can always leave a surface that it has hit", () => {
  fc.assert(
    fc.property(velocities, (moves) => {
      const body = createBody(0, 0, 0.6, 1.3);
      for (const velocity of moves) {
        for (const { normal } of slideAmong(body, velocity, room, 1 / 120)) {
          const before = { ...body };
          expect(slideAmong(body, normal, room, 0.01)).toEqual([]);
          expect((body.x - before.x) * normal.x + (body.y - before.y) * normal.y).toBeCloseTo(0.01, 9);
        }
      }
    }),
  );
});
