// Plays the built game and saves a picture of every screen to shots/, for review by eye.
// Usage: npm run shots -- [--theme ID] [phone] [tablet] [desktop] [small] [sideways] [ultrawide] [strips]
import { mkdirSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import type { BrowserContextOptions } from "playwright-core";
import { ZONES } from "../src/simulation/zones";
import { launchChromium } from "./chromium";
import { DESKTOP, PHONE, Player, TABLET } from "./player";
import { serveSite } from "./site";

const DEVICES: Record<string, BrowserContextOptions> = {
  phone: PHONE,
  tablet: TABLET,
  desktop: DESKTOP,
  small: { ...PHONE, viewport: { width: 320, height: 480 } },
  sideways: { ...PHONE, viewport: { width: 844, height: 390 } },
  ultrawide: { viewport: { width: 3440, height: 1440 } },
};

const { values: options, positionals: devices } = parseArgs({
  allowPositionals: true,
  options: { theme: { type: "string", default: "glacier" } },
});
const site = await serveSite("dist");
const browser = await launchChromium();
const url = `${site.url}?quality=high&seed=picture&theme=${options.theme}`;
mkdirSync("shots", { recursive: true });

async function tour(player: Player, shoot: (name: string) => Promise<void>): Promise<void> {
  await player.giveSave({ best: { stack: 9 }, taught: 2 });
  await player.open(url);
  await player.wait(1500);
  await shoot("1-splash");
  for (const name of ["Levels", "Daily", "Wardrobe", "Start at a zone", "Make a level", "Settings", "How to play"]) {
    await player.press(name);
    await player.when("document.querySelector('dialog[open]')");
    await player.wait(500);
    await shoot(`9-${name.split(" ")[0]!.toLowerCase()}`);
    await player.press("Done");
    await player.wait(500);
  }
  await player.tap();
  await player.aim(-120);
  await shoot("2-hint");
  for (const late of [0, 90, -70, 0, 60]) await player.land(1, late);
  await player.aim();
  await player.tap();
  await player.wait(260);
  await shoot("3-shore");
  await player.page.keyboard.press("p");
  await player.wait(600);
  await shoot("7-paused");
  await player.tap();
  await player.lose();
  await player.wait(1500);
  await shoot("8-results");
  await player.press("The miss");
  await shoot("8-miss");

  for (const [index, zone] of ZONES.entries()) {
    await player.open(`${url}&autoplay&from=${25 * index + 8}`);
    await player.wait(1500, 50);
    await shoot(`4-${index}-${zone}`);
  }
  await player.open(`${url}&from=97`);
  await player.tap();
  await player.lose();
  await player.wait(1500);
  await shoot("8-results-high");

  for (const from of [0, 20, 55, 120, 164]) {
    await player.open(`${url}&mode=climb&autoplay&from=${from}`);
    await player.wait(from === 0 ? 1800 : 5200, 50);
    await shoot(`climb-${from}`);
  }
}

async function strips(player: Player, shoot: (name: string) => Promise<void>): Promise<void> {
  const strip = async (name: string, gap: number): Promise<void> => {
    for (let frame = 0; frame < 8; frame++) {
      await shoot(`${name}-${frame}`);
      await player.wait(gap, 17);
    }
  };
  await player.open(`${url}&from=5`);
  await player.tap();
  await player.aim();
  await player.tap();
  await strip("jump", 60);
  await strip("landing", 40);
  await player.until((now) => now.players[0]!.state === "out", 17);
  await strip("fall", 130);
}

for (const name of devices.length > 0 ? devices : ["phone", "tablet", "desktop", "strips"]) {
  const player = await Player.create(browser, DEVICES[name] ?? PHONE);
  await (name === "strips" ? strips : tour)(player, async (shot) =>
    writeFileSync(`shots/${name}-${shot}.png`, await player.picture()),
  );
  for (const problem of new Set(player.problems)) console.error(problem);
  await player.page.context().close();
}
await browser.close();
await site.close();
