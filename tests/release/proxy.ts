import { once } from "node:events";
import { connect, createServer } from "node:net";
import { randomFor } from "../../src/simulation/random";

/**
 * A TCP proxy on loopback. Each way takes `delay` ms, give or take `jitter`. `target` gives the URL to connect to.
 * `webSockets` can be "refused" or "unanswered", as some schools' proxies have them.
 */
export async function startProxy(target, { delay = 0, jitter = 0, seed = 1, webSockets = "passed" } = {}) {
  const random = randomFor(seed, 0);
  const sockets = new Set();
  /** For each connection: all that its client has sent, and whether it has gone silent. */
  const links = new Set();
  const state = { stalledUntil: 0, isDown: false, silencing: null };

  function forward(from, to, link) {
    let last = Promise.resolve();
    const sleepUntil = (time) => new Promise((wake) => setTimeout(wake, time - Date.now()));
    function later(act) {
      const due = Date.now() + delay + jitter * (2 * random() - 1);
      last = last
        .then(() => sleepUntil(due))
        .then(() => sleepUntil(state.stalledUntil))
        .then(() => link.isSilent || act());
    }
    sockets.add(from.setNoDelay());
    from.on("data", (chunk) => later(() => to.destroyed || to.write(chunk)));
    from.on("error", () => {}).on("close", () => later(() => to.end()));
  }

  const server = createServer((near) => {
    if (state.isDown) return near.destroy();
    const far = connect(new URL(target()).port, "127.0.0.1");
    const link = { sent: "", isSilent: false };
    links.add(link);
    near.on("data", (chunk) => {
      link.sent += chunk;
      if (state.silencing?.test(chunk)) [link.isSilent, state.silencing] = [true, null];
      if (webSockets === "passed" || !/^upgrade: websocket/im.test(chunk)) return;
      link.isSilent = true;
      if (webSockets === "refused") near.end("HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n");
    });
    forward(near, far, link);
    forward(far, near, link);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const dropAll = () => sockets.forEach((socket) => socket.destroy());
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    /** Holds everything back, and then lets it through. */
    stall: (milliseconds) => void (state.stalledUntil = Date.now() + milliseconds),
    /** The open connections on which this has been sent die without a reset. Gives how many. */
    silence: (pattern) => [...links].filter((link) => pattern.test(link.sent) && (link.isSilent = true)).length,
    /** The next connection to send this dies without a reset, before that arrives. */
    silenceNext: (pattern) => void (state.silencing = pattern),
    /** Ends every connection, with what is on its way, and takes no new one for a while. */
    cut(milliseconds) {
      dropAll();
      state.isDown = true;
      setTimeout(() => (state.isDown = false), milliseconds);
    },
    close: () => (dropAll(), server.close()),
  };
}
