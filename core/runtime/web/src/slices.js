// Long work is written as generators that yield often, so that it can be spread over frames.

/**
 * @template Result
 * @typedef {Generator<void, Result, void>} Steps
 */

/** Unlike a timer, a message is not delayed in a hidden tab. */
function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/**
 * Runs steps to their end, giving the page its turn after each `budget` milliseconds.
 * @template Result
 * @param {Steps<Result>} steps
 * @param {{budget?: number, signal?: AbortSignal}} [options]
 */
export async function runInSlices(steps, { budget = 4, signal } = {}) {
  for (;;) {
    signal?.throwIfAborted();
    const deadline = performance.now() + budget;
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() < deadline);
    await nextTask();
  }
}
