import { expect, test } from "vitest";
import { HOME } from "../../src/scene/camera";
import { ZONE_HEIGHT } from "../../src/scene/paint";
import { headlessWorld } from "./headless-world";

test("a game's view finds the camera as the first one did, whatever the last one set", () => {
  const [fresh, used] = [headlessWorld(390, 844), headlessWorld(390, 844)];
  const { camera } = used.world;
  camera.setBounds(4.5, 0.08);
  camera.setBlockHaze(0.2, 0.8);
  camera.sinkFloor(true, 1);
  Object.assign(camera.goal, { spread: 2, altitude: 60 });
  camera.advance(0, 0);
  for (const { world } of [fresh, used]) {
    world.clear();
    world.camera.aim(10, 0, 1);
    world.camera.cutNext();
    world.camera.advance(0, 0);
  }
  expect(used.view).toEqual(fresh.view);
});

test("a view that only aims the camera gets the zone of the height that it shows", () => {
  const { camera } = headlessWorld(390, 844).world;
  const zones = [0, 2.5].map((zone) => {
    camera.aim(zone * ZONE_HEIGHT, HOME, 1);
    camera.cutNext();
    camera.advance(0, 0);
    return camera.zones;
  });
  expect(zones).toEqual([0b1, 0b100]);
});
