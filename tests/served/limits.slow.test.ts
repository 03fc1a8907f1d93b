import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { MAX_CONNECTIONS_PER_ADDRESS, MAX_OPEN_ROOMS, MAX_OPEN_ROOMS_PER_ADDRESS } from "../../src/server/limits";
import { joinRequest, rawSocket, serve, until } from "./server";

const ROOMS_AN_HOUR = 600;

async function open() {
  const { url } = await serve({ words: ["--trust-proxy"] });
  const from = (address) => rawSocket(url, { headers: { "x-forwarded-for": address } });
  /** A connection that is in a room is never closed for being idle, however slow the machine. */
  const enter = async (address, code) => {
    const socket = await from(address);
    const { value, refusal } = await socket.ask(joinRequest(code, "Sam", { mayCreate: true }));
    return { socket, value, refusal };
  };
  return { url, from, enter };
}

test("one address is told when it has its limit of players, and gets a place back when one leaves", async () => {
  const { from, enter } = await open();
  const players = [];
  for (let i = 0; i < MAX_CONNECTIONS_PER_ADDRESS; i++) players.push(await enter("10.0.0.1", `CLASS${i % 100}`));
  expect(players.flatMap(({ refusal }) => refusal ?? [])).toEqual([]);

  await expect(from("10.0.0.1")).rejects.toThrow(`has ${MAX_CONNECTIONS_PER_ADDRESS} players here`);
  expect((await enter("10.0.0.2", "CLASS0")).value.seat).toBe(13);
  players[0].socket.close();
  await until(() => from("10.0.0.1").catch(() => null));
  for (const { socket } of players) socket.close();
});

test("past an address's rooms, and then past a node's, the rooms that are there can still be joined", async () => {
  const { enter } = await open();
  const makeRooms = async (address, count) => {
    const refusals = [];
    for (let i = 0; i < count; i++) refusals.push((await enter(address, null)).refusal?.code);
    return refusals.filter(Boolean);
  };
  const { code } = (await enter("10.0.0.1", null)).value.room;
  expect(await makeRooms("10.0.0.1", ROOMS_AN_HOUR)).toEqual(["tooManyNewRooms"]);
  const left = await enter("10.0.0.9", "LEFT");
  await left.socket.ask({ type: "leave" });
  // A room that is open already counts for whoever opened it, so this one has to close first.
  await until(async () => {
    const { socket, refusal } = await enter("10.0.0.1", "LEFT");
    socket.close();
    await sleep(300);
    return refusal?.code === "tooManyOpenRooms";
  });

  for (let i = 1; i < MAX_OPEN_ROOMS / MAX_OPEN_ROOMS_PER_ADDRESS; i++)
    expect(await makeRooms(`10.0.1.${i}`, MAX_OPEN_ROOMS_PER_ADDRESS)).toEqual([]);
  expect(await makeRooms("10.0.0.2", 1)).toEqual(["serverFullOfRooms"]);
  expect((await enter("10.0.0.1", code)).value.seat).toBe(2);
});

test("connections that never ask for a room count for their address, and cannot fill the server", async () => {
  const { url, enter } = await open();
  const statuses = [];
  for (let i = 0; i < 60; i++) {
    const headers = { "x-forwarded-for": "10.0.0.1" };
    const handshake = () => fetch(`${url}api/socket/?EIO=4&transport=polling`, { headers });
    for (const response of await Promise.all(Array.from({ length: 90 }, handshake))) statuses.push(response.status);
  }
  expect(statuses).toContain(403);
  expect((await enter("10.0.0.2", null)).value.seat).toBe(1);
});

test("past an address's new seats, where refused joins do not count, those who have one can still come back", async () => {
  const { from } = await open();
  const seat = joinRequest("KEPT", "Ann", { mayCreate: true });
  const host = await from("10.0.0.1");
  await host.ask(seat);
  await host.ask({ type: "lock", isLocked: true });
  expect((await (await from("10.0.0.1")).ask(joinRequest("KEPT", "Sam"))).refusal.code).toBe("roomLocked");
  await host.ask({ type: "lock", isLocked: false });
  const refusals = [];
  for (let i = 0; i < 75; i++) {
    const socket = await from("10.0.0.1");
    for (let j = 0; j < 40; j++) {
      refusals.push((await socket.ask(joinRequest("KEPT", "Sam"))).refusal);
      await socket.ask({ type: "leave" });
    }
  }
  expect(refusals.filter(Boolean)).toEqual([{ code: "tooManyNewSeats", parameters: [] }]);
  expect((await (await from("10.0.0.1")).ask(seat)).value.seat).toBe(1);
});

test("a connection's requests past its limit are refused, and another's are answered", async () => {
  const { from } = await open();
  const [eager, calm] = [await from("10.0.0.1"), await from("10.0.0.1")];
  const answers = await Promise.all(Array.from({ length: 250 }, () => eager.ask({ type: "time" })));
  expect(answers.slice(0, 100).filter(({ value }) => value)).toHaveLength(100);
  expect(answers.find(({ refusal }) => refusal)).toMatchObject({ refusal: { code: "tooFast" } });
  expect((await calm.ask({ type: "time" })).value).toBeGreaterThan(0);
});
