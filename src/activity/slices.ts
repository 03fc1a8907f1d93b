const SLICE_MS = 4;

export function nextTask(): Promise<unknown> {
  // Browsers delay nested timers by 4 ms or more, but deliver a message at once.
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = resume;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

/**
 * Does some work in slices, between which the page goes on. `goOn` is asked after each, with what the work last
 * yielded; if it says no, the result is null.
 */
export async function inSlices<Progress, Result>(
  steps: Generator<Progress, Result>,
  goOn: (progress: Progress) => boolean = () => true,
): Promise<Result | null> {
  for (let until = performance.now() + SLICE_MS; ;) {
    const { done, value } = steps.next();
    if (done) return value;
    if (performance.now() < until) continue;
    await nextTask();
    if (!goOn(value)) return null;
    until = performance.now() + SLICE_MS;
  }
}
