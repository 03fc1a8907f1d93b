// One user who sends all that the limits allow, or more. It runs in a process of its own, so that it does not delay the
// honest players' clients. It says when it is ready, and floods from the next message until it is ended.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { io, type Socket } from "socket.io-client";
import { largeLevelRun } from "../../scripts/large-level";
import { BoardsClient } from "../../src/client/boards-client";
import { createKey } from "../../src/client/identity";
import { stack } from "../../src/games/stack/rules";
import { VERSION, type Profile } from "../../src/online/protocol";
import { writeRecording } from "../../src/recording/write";
import { times } from "../../src/scene/geometry";
import { recordFor } from "../rules";

const [name, url, seed] = process.argv.slice(2) as [FloodName, string, string];
const boards = new BoardsClient(url);
const ignore = (): void => {};

function newProfile(): Profile {
  return { name: createKey().slice(0, 20), character: "", outfit: "", isScreen: false };
}

async function join(code: string | null): Promise<Socket> {
  const options = { path: "/api/socket", transports: ["websocket"], forceNew: true, auth: { version: VERSION } };
  const socket = io(url, options);
  const [credential, tab] = [createKey(), createKey()];
  await socket.emitWithAck("request", {
    type: "join",
    code,
    mayCreate: true,
    credential,
    tab,
    profile: newProfile(),
    round: null,
  });
  // It need not read what it is sent, and doing so would take the time that it has for sending.
  socket.io.engine.off("data");
  return socket;
}

async function fillRooms(rooms: number): Promise<Socket[]> {
  const sockets: Socket[] = [];
  for (let room = 0; room < rooms; room++) sockets.push(...(await Promise.all(times(50, () => join(`FLOOD${room}`)))));
  return sockets;
}

/** Each socket sends so many messages, again and again. */
function repeat(
  sockets: readonly Socket[],
  count: number,
  everyMs: number,
  send: (socket: Socket) => void,
): () => void {
  const sendAll = (): void => sockets.forEach((socket) => times(count, () => send(socket)));
  return () => {
    sendAll();
    setInterval(sendAll, everyMs);
  };
}

const changeProfile = (socket: Socket): unknown =>
  socket.emit("request", { type: "profile", profile: newProfile() }, ignore);
const report = (socket: Socket): unknown => socket.emit("report", 1, [1, 0]);
const post = (text: string): Promise<void> => boards.post(createKey(), newProfile().name, text).catch(ignore);

/** Each prepares a flood, and gives the function that starts it. */
const FLOODS = {
  "50 in a room send 95 profiles at once": async () => repeat(await fillRooms(1), 95, 10_200, changeProfile),
  "50 in a room send 9 profiles a second": async () => repeat(await fillRooms(1), 1, 111, changeProfile),
  "1,100 in 22 rooms send 9 profiles a second": async () => repeat(await fillRooms(22), 1, 111, changeProfile),
  "1,100 send 140 inputs a second": async () => repeat(await fillRooms(22), 14, 100, report),
  async "a two-hour run is posted 620 times"() {
    const text = writeRecording(recordFor(stack, seed, 120))!;
    return () => times(620, () => post(text));
  },
  async "levels of 500 kB are posted, 8 at a time"() {
    const texts = times(70, largeLevelRun);
    let next = 0;
    return () =>
      times(8, async () => {
        for (;;) await post(texts[next++ % texts.length]!);
      });
  },
  "1,100 ask for a room each": async () => async () => {
    for (let i = 0; i < 11; i++) await Promise.all([...times(100, () => join(null)), sleep(500)]);
  },
};

export type FloodName = keyof typeof FLOODS;

process.on("disconnect", () => process.exit());
const start = await FLOODS[name]();
process.send!("ready");
await once(process, "message");
start();
