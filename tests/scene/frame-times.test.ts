import { expect, test } from "vitest";
import { FrameTimes } from "../../src/scene/frame-times";

test("the frames of a span are the newest that fill it, however many came before", () => {
  const times = new FrameTimes();
  expect(times.summary(100)).toEqual({ frames: 0, total: 0, worst: 0 });
  for (const length of [...Array(500).fill(90), 16.5, 50, 40]) times.add(length);
  expect(times.recent(100)).toEqual([40, 50, 16.5]);
  expect(times.summary(100)).toEqual({ frames: 3, total: 106.5, worst: 50 });
  expect(times.recent(Infinity)).toHaveLength(240);
});

test("a frame after hours in a hidden tab is a long one, and never a negative one", () => {
  const times = new FrameTimes();
  times.add(3_600_000);
  expect(times.summary(100).worst).toBeGreaterThan(9999);
});
