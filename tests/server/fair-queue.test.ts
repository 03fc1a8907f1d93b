import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { FairQueue } from "../../src/server/fair-queue";

const ROOMY = { atOnce: 1, perOwner: 1000, total: 1000 };
let now;
beforeEach(() => {
  now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
});
afterEach(() => vi.restoreAllMocks());

/** Queues jobs that each take so many milliseconds, and writes down their owners in the order that they run. */
function jobs(queue, order, owner, count, milliseconds, onEach) {
  const work = () => (order.push(owner), (now += milliseconds), onEach?.());
  return Array.from({ length: count }, () => queue.run(owner, work));
}

test("owners get the same time, however many or long their jobs", async () => {
  const [queue, order] = [new FairQueue(ROOMY), []];
  await Promise.all([...jobs(queue, order, "L", 4, 30), ...jobs(queue, order, "s", 7, 10)]);
  expect(order.join("")).toBe("LsssLsssLsL");
});

test("a newcomer goes next, but is owed nothing for the time before it came", async () => {
  const [queue, order] = [new FairQueue(ROOMY), []];
  let late = [];
  const arrive = () => void (order.length === 5 && (late = jobs(queue, order, "b", 3, 10)));
  await Promise.all(jobs(queue, order, "a", 9, 10, arrive));
  await Promise.all(late);
  expect(order.join("")).toBe("aaaaabababaa");
});

test("an owner past its limit is refused, others are not, and the whole has a limit too", async () => {
  const queue = new FairQueue({ atOnce: 1, perOwner: 10, total: 15 });
  const asked = [
    ["a", 6],
    ["a", 5],
    ["a", 4],
    ["b", 5],
    ["c", 1],
  ].map(([owner, weight]) => queue.run(owner, () => 200, weight).catch(({ status }) => status));
  expect(await Promise.all(asked)).toEqual([200, 429, 200, 200, 503]);
  expect(await queue.run("a", () => 200, 10)).toBe(200);
});

test("a job that throws fails alone", async () => {
  const queue = new FairQueue(ROOMY);
  const outcomes = await Promise.allSettled([queue.run("a", () => JSON.parse("{")), queue.run("a", () => 1)]);
  expect(outcomes.map(({ status }) => status)).toEqual(["rejected", "fulfilled"]);
});

test("closing lets a job that has started finish, and refuses the rest", async () => {
  const queue = new FairQueue(ROOMY);
  let closed;
  const first = queue.run("a", () => ((closed = queue.close()), new Promise((done) => setTimeout(done, 20, "done"))));
  await expect(queue.run("a", () => "late")).rejects.toThrow("stopping");
  await closed;
  expect(await Promise.race([first, "unfinished"])).toBe("done");
});

test("the event loop gets a turn between long jobs", async () => {
  const [queue, order] = [new FairQueue(ROOMY), []];
  await Promise.all(jobs(queue, order, "a", 3, 5, () => void setImmediate(() => order.push("-"))));
  expect(order.slice(0, 5).join("")).toBe("a-a-a");
});

test("no more than so many run at once", async () => {
  const queue = new FairQueue({ ...ROOMY, atOnce: 3 });
  const counts = [];
  let running = 0;
  const work = () => (counts.push(++running), new Promise((done) => setTimeout(() => done(running--), 20)));
  await Promise.all(Array.from({ length: 9 }, () => queue.run("a", work)));
  expect(Math.max(...counts)).toBe(3);
});
