// Makes the pictures that chat programs show for short links and published levels: one for each game and zone.
import { mkdirSync, readFileSync } from "node:fs";
import sharp from "sharp";
import { runnerImport } from "vite";
import { GAME_IDS } from "../src/games/list";
import type { Training } from "../src/games/training";
import { ZONES } from "../src/simulation/zones";
import { launchChromium } from "./chromium";
import { Player } from "./player";
import { serveSite } from "./site";

const SIZE = { width: 1200, height: 630 };
const FOLDER = "public/previews";

const logo = await sharp(readFileSync("assets/logo.svg")).resize(340).png().toBuffer();
const site = await serveSite("dist");
const browser = await launchChromium();
mkdirSync(FOLDER, { recursive: true });

for (const mode of GAME_IDS) {
  const { module: exported } = await runnerImport<Record<string, Training>>(`./src/games/${mode}/training.ts`);
  const { zones } = Object.values(exported).find((each) => each.zones)!;
  for (const [index, zone] of ZONES.entries()) {
    // A third of the way through a zone, its landmarks are in the picture.
    const from = Math.round((2 * zones!.startOf(index) + zones!.startOf(index + 1)) / 3);
    const player = await Player.create(browser, { viewport: SIZE });
    await player.giveSave({ taught: 3 });
    await player.open(`${site.url}?quality=high&seed=preview&autoplay&mode=${mode}&from=${index === 0 ? 4 : from}`);
    await player.page.addStyleTag({ content: "main > :not(#stage), #stage > :not(canvas) { visibility: hidden }" });
    await player.page.evaluate("for (const mesh of icejump.scene.meshes) mesh.isVisible = mesh.renderingGroupId === 0");
    await player.wait(1300);
    await sharp(await player.picture())
      .composite([{ input: logo, left: 36, top: 28 }])
      .jpeg({ quality: 78, mozjpeg: true })
      .toFile(`${FOLDER}/${mode}-${zone}.jpg`);
    await player.page.context().close();
  }
}
await browser.close();
await site.close();
