import { afterEach, expect, test, vi } from "vitest";
import { noteFrame, timeFrom } from "../../src/input/time";

afterEach(() => vi.restoreAllMocks());

test.for([
  ["between the frame and now", 50_004, 50_004],
  ["a little before the frame", 49_950, 49_950],
  ["of 0", 0, 50_008],
  ["in seconds of a short uptime", 3600, 50_008],
  ["in seconds of a long uptime", 864_000, 50_008],
  ["since 1970", 1.8e12, 50_008],
  ["that is no number", NaN, 50_008],
])("a stamp %s", ([, stamp, time]) => {
  vi.spyOn(performance, "now").mockReturnValue(50_008);
  noteFrame(50_000);
  expect(timeFrom(stamp)).toBe(time);
});

test("a stamp from within a long frame is believed", () => {
  vi.spyOn(performance, "now").mockReturnValue(50_900);
  noteFrame(50_000);
  expect(timeFrom(50_600)).toBe(50_600);
});
