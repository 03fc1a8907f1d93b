import { PENGUIN } from "../../assets/penguin";
import { PRESENTATIONS } from "../../src/games/presentations";
import { ZONES } from "../../src/simulation/zones";

const THEMES = import.meta.glob("../../assets/themes/*/index.ts", { import: "default" });

/** An add-on that hands the menus' pictures, and things to draw, to a test. */
export default async function exposePictures(_scene, { renderer }) {
  const { createPictures } = await import("../../src/scene/pictures");
  const guides = await Promise.all(Object.values(PRESENTATIONS).map((game) => game.loadGuide("glacier")));
  Object.assign(window, {
    themes: await Promise.all(Object.values(THEMES).map((load) => load())),
    draws: guides.flatMap(({ entries }) => entries.map(({ draw }) => draw)),
    penguin: PENGUIN.body,
    zones: ZONES,
    pictures: createPictures(renderer),
  });
}
