// Makes the parts of the docs that come from the game itself: the pictures, the plot and the table of tuning values.
import { writeFileSync } from "node:fs";
import type { BrowserContextOptions } from "playwright-core";
import sharp from "sharp";
import { launchChromium } from "./chromium";
import { difficultyPlot } from "./difficulty-plot";
import { CATALOG, titleOf } from "./games";
import { PHONE, Player } from "./player";
import { serveSite } from "./site";

const tables = Object.entries(CATALOG).flatMap(([game, { table, rules }]) =>
  Object.entries(table).map(([group, rows]) => {
    const { rulesets } = rules;
    const head = ["key", ...rulesets.map(({ id }) => `ruleset ${id}`), "range", "unit", "meaning"];
    const lines = Object.entries(rows).map(([key, { min, max, unit, meaning }]) => [
      `\`${key}\``,
      ...rulesets.map(({ tuning }) => tuning[key]),
      `${min} to ${max}`,
      unit,
      meaning,
    ]);
    const markdown = [head, head.map(() => "---"), ...lines].map((cells) => `| ${cells.join(" | ")} |`);
    return [`## ${titleOf(game)}: ${group}`, "", ...markdown].join("\n");
  }),
);
const intro =
  "`npm run docs` makes this page from each game's `rules/tuning.ts` and its [rulesets](rulesets.md). `u` is the world unit: the standard field is 9 u wide.";
writeFileSync("docs/tuning-table.md", `# The tuning table\n\n${intro}\n\n${tables.join("\n\n")}\n`);

writeFileSync("docs/difficulty.svg", await difficultyPlot());

const site = await serveSite("dist");
const browser = await launchChromium();

async function shoot(
  device: BrowserContextOptions,
  query: string,
  pose: (player: Player) => Promise<unknown>,
): Promise<Buffer> {
  const player = await Player.create(browser, device);
  await player.giveSave({ taught: 3, best: { stack: 80 } });
  await player.open(`${site.url}?quality=high&seed=picture&${query}`);
  await pose(player);
  const picture = await player.picture();
  await player.page.context().close();
  return picture;
}

async function stackUp(player: Player): Promise<void> {
  await player.tap();
  for (const late of [70, -70, 60, 0, 0, 0]) await player.land(1, late);
  await player.wait(140);
}

const panels = [
  await shoot(PHONE, "", (player) => player.wait(900)),
  await shoot(PHONE, "from=183&autoplay", (player) => player.wait(900)),
  await shoot(PHONE, "", async (player) => {
    await player.press("Levels");
    await player.when("document.querySelector('.map') && !document.querySelector('.map .drawing:empty')");
  }),
  await shoot(PHONE, "theme=egypt", stackUp),
  await shoot(PHONE, "theme=easter&mode=climb&autoplay&from=5", (player) => player.wait(4300)),
];
const [width, height, gap] = [780, 1688, 24];
const sheet = sharp({
  create: { width: panels.length * (width + gap) - gap, height, channels: 3, background: "#0b1236" },
});
const joined = await sheet
  .composite(panels.map((input, i) => ({ input, left: i * (width + gap), top: 0 })))
  .png()
  .toBuffer();
await sharp(joined).resize(1600).jpeg({ quality: 86, mozjpeg: true }).toFile("docs/screenshot.jpg");

const preview = await shoot({ viewport: { width: 1200, height: 630 } }, "", async (player) => {
  await player.page.addStyleTag({ content: "button { visibility: hidden }" });
  await player.wait(900);
});
await sharp(preview).jpeg({ quality: 82, mozjpeg: true }).toFile("public/preview.jpg");
await browser.close();
await site.close();
