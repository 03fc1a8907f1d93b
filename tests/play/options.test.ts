import { expect, test } from "vitest";
import { readOptions } from "../../src/play/options";

function read(search) {
  const complaints = [];
  return { ...readOptions(search, (message) => complaints.push(message)), complaints };
}

test("reads every parameter, however it is spaced or cased, and ignores strangers", () => {
  expect(read("?seed=a%20b&quality=HIGH&from=+12&autoplay&fps=1&utm_source=chat")).toMatchObject({
    seed: "a b",
    quality: "high",
    from: 12,
    autoplay: true,
    fps: true,
    complaints: [],
  });
  expect(read("?autoplay=0&fps=false")).toMatchObject({ autoplay: false, fps: false });
});

test.for([
  "from=-1",
  "from=1.5",
  "from=1e3",
  "from=10001",
  "from=",
  "quality=best",
  "seed=",
  `seed=${"x".repeat(201)}`,
])("%s is left out and named", (pair) => {
  const [name] = pair.split("=");
  expect(read(`?${pair}`)).toMatchObject({ [name]: undefined, complaints: [expect.stringContaining(`“${name}”`)] });
});
