import { once } from "node:events";
import { connect, createServer } from "node:net";
import { randomFor } from "../../src/simulation/random";

/** A TCP proxy on loopback. Each way takes `delay` ms, give or take `jitter`. `target` gives the URL to connect to. */
export async function startProxy(target, { delay = 0, jitter = 0, seed = 1 } = {}) {
  const random = randomFor(seed, 0);
  const sockets = new Set();
  const state = { stalledUntil: 0, isDown: false };

  function forward(from, to) {
    let last = Promise.resolve();
    const sleepUntil = (time) => new Promise((wake) => setTimeout(wake, time - Date.now()));
    function later(act) {
      const due = Date.now() + delay + jitter * (2 * random() - 1);
      last = last
        .then(() => sleepUntil(due))
        .then(() => sleepUntil(state.stalledUntil))
        .then(act);
    }
    sockets.add(from.setNoDelay());
    from.on("data", (chunk) => later(() => to.destroyed || to.write(chunk)));
    from.on("error", () => {}).on("close", () => later(() => to.end()));
  }

  const server = createServer((near) => {
    if (state.isDown) return near.destroy();
    const far = connect(new URL(target()).port, "127.0.0.1");
    forward(near, far);
    forward(far, near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const dropAll = () => sockets.forEach((socket) => socket.destroy());
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    /** Holds everything back, and then lets it through. */
    stall: (milliseconds) => void (state.stalledUntil = Date.now() + milliseconds),
    /** Ends every connection, with what is on its way, and takes no new one for a while. */
    cut(milliseconds) {
      dropAll();
      state.isDown = true;
      setTimeout(() => (state.isDown = false), milliseconds);
    },
    close: () => (dropAll(), server.close()),
  };
}
