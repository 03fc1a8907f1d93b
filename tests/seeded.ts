import fc from "fast-check";

fc.configureGlobal({ seed: 20270102, numRuns: 300 });

export { fc };

/** Spread evenly, where `fc.double` favours tiny and extreme values. */
export const evenly = (min, max) => fc.integer({ min: 0, max: 10_000 }).map((n) => min + ((max - min) * n) / 10_000);

/** How deep two boxes are inside each other; negative when apart. */
export const overlap = (a, b) =>
  Math.min((a.width + b.width) / 2 - Math.abs(a.x - b.x), a.y + a.height - b.y, b.y + b.height - a.y);
