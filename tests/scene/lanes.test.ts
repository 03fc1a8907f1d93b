import { expect, test } from "vitest";
import { stack } from "../../src/games/stack/rules";
import { StackView } from "../../src/games/stack/view";
import { TowersView } from "../../src/games/stack/view/towers";
import { times } from "../../src/scene/geometry";
import { SLAB } from "../../src/scene/slabs";
import { createSetup } from "../../src/simulation/setup";
import { headlessWorld } from "./headless-world";

const SCREENS = { "phone upright": [390, 844], "phone sideways": [844, 390], desktop: [1280, 720] };
const GAPS = [0, 3, 7, 40, 1000];
const FRAME = 1 / 60;
/** A lane reaches from under the top block to above a jump. */
const LANE = { below: 1.4, above: 5 };

const runFrom = (from, players = 1) => stack.start(createSetup(2, { seed: "one", from, players }));

/** Shows a run of two players or, to a spectator, a run for each of `scores`. */
function show([width, height], scores, isSpectating = false) {
  const { world, penguin } = headlessWorld(width, height);
  const { camera, slabs } = world;
  const runs = scores.map((score) => runFrom(score));
  const players = runs.map((run) => run.players[0]);
  const opponents = isSpectating ? runs.map((run, slot) => ({ slot, between: 1, timeline: { run } })) : [];
  const run = isSpectating ? runFrom(0) : { ...runFrom(0, 2), players };
  const penguins = scores.map(() => penguin);
  const view = isSpectating
    ? new TowersView({ world, players: [penguin], opponents: penguins, slots: scores.length })
    : new StackView({ world, players: penguins, opponents: [], slots: 0 });
  const characters = isSpectating ? view.opponents : view.players;

  /** Draws some frames, and gives each one's height on the page of every player's feet. */
  const play = (frames, shot = "play") =>
    times(frames, () => {
      slabs.count = 0;
      view.aim(run, shot, 0);
      camera.advance(FRAME, FRAME);
      view.draw({ run, opponents, between: 1, seconds: FRAME, live: shot === "play" });
      return characters.map(({ y }) => camera.pageY(y));
    });
  const isInSight = (player) => {
    const { y } = characters[player];
    return camera.pageY(y - LANE.below) <= height && camera.pageY(y + LANE.above) >= 0;
  };
  const land = (player) => Object.assign(players[player], runFrom(players[player].score + 1).players[0]);
  play(60);
  return { world, view, players, characters, play, isInSight, land };
}

const rangeOf = (frames, player) => {
  const heights = frames.map((feet) => feet[player]);
  return Math.max(...heights) - Math.min(...heights);
};

test.for(Object.keys(SCREENS))(
  "on a %s both players see their lane at any gap, also once the leader is out",
  (name) => {
    for (const gap of GAPS) {
      const { players, play, isInSight } = show(SCREENS[name], [2 + gap, 2]);
      expect([gap, isInSight(0), isInSight(1)]).toEqual([gap, true, true]);
      players[0].state = "out";
      expect(rangeOf(play(60), 1), "the other lane stays still").toBeLessThan(0.5);
      expect([gap, isInSight(1)]).toEqual([gap, true]);
    }
  },
);

test.for(Object.keys(SCREENS))("on a %s a spectator sees every lane, undistorted, at any gap", (name) => {
  for (const gap of GAPS) {
    const { world, isInSight } = show(SCREENS[name], [2, 2 + gap], true);
    expect([gap, isInSight(0), isInSight(1), world.camera.zoom]).toEqual([gap, true, true, world.camera.zoomX]);
  }
});

test("across a wide gap, a landing moves only the lane of the player who landed", () => {
  const { play, land } = show(SCREENS.desktop, [42, 2]);
  for (const player of [0, 1]) {
    const [before] = play(1);
    land(player);
    const frames = play(90);
    expect(rangeOf(frames, 1 - player)).toBeLessThan(0.5);
    expect(frames.at(-1)[player]).toBeCloseTo(before[player], 0);
  }
});

test("once the other player is out, the leader stays still while the camera catches up at a gentle pace", () => {
  const { world, view, players, play } = show(SCREENS.desktop, [42, 2]);
  const { floor } = world.camera;
  players[1].state = "out";
  const frames = play(60);
  expect(floor - world.camera.floor).toBeLessThan(7);
  expect(rangeOf([...frames, ...play(300)], 0)).toBeLessThan(0.5);
  expect(view.liftOf(0)).toBe(0);
});

test("a sunk tower carries its player and ends at the floor, and the results show it at its true height", () => {
  const { world, view, players, characters, play } = show(SCREENS.desktop, [42, 0]);
  const data = world.slabs.copyFrom(0);
  const stride = data.length / world.slabs.count;
  const shown = times(world.slabs.count, (i) => data.subarray(i * stride)).filter((slab) => slab[SLAB.height] > 0);
  expect(Math.min(...shown.map((slab) => slab[SLAB.y]))).toBe(0);
  expect(Math.max(...shown.map((slab) => slab[SLAB.y] + slab[SLAB.height]))).toBeCloseTo(characters[0].y, 3);
  expect(players[0].body.y + view.liftOf(0)).toBeCloseTo(characters[0].y, 3);
  play(120, "results");
  expect([view.liftOf(0), characters[0].y]).toEqual([0, players[0].body.y]);
});
