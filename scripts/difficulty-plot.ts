import { GAME_IDS, type GameId } from "../src/games/list";
import { failingShare } from "../src/games/simulated-players";
import type { Crowd } from "../src/simulation/lab";
import { currentRuleset } from "../src/simulation/rules";
import { createSetup } from "../src/simulation/setup";
import { CATALOG, titleOf } from "./games";
import { readLevels } from "./level-files";

const [LEFT, BAR, HEIGHT, PANEL] = [44, 11, 130, 185];
const COLOURS = ["#3c56a8", "#2a9c9c"];

function panel(mode: GameId, crowd: Crowd, top: number): string[] {
  const levels = readLevels(mode);
  const count = levels.length;
  const floor = top + HEIGHT;
  const marks = [
    `<text x="${LEFT}" y="${top - 10}" font-weight="bold">${titleOf(mode)}: the share of simulated players who fail a level at one try</text>`,
  ];
  for (const share of [0, 0.25, 0.5, 0.75])
    marks.push(
      `<path d="M${LEFT} ${floor - share * HEIGHT}h${count * BAR}" stroke="#ccc"/>`,
      `<text x="${LEFT - 6}" y="${floor - share * HEIGHT + 4}" text-anchor="end">${100 * share}%</text>`,
    );
  let world = 0;
  for (const { number, level } of levels) {
    const height = Math.round(
      HEIGHT * failingShare(crowd, createSetup(currentRuleset(CATALOG[mode].rules).id, { level })),
    );
    const x = LEFT + (number - 1) * BAR;
    marks.push(
      `<rect x="${x}" y="${floor - height}" width="${BAR - 2}" height="${height}" fill="${COLOURS[world % 2]}"/>`,
    );
    if (!level.fight) continue;
    marks.push(`<text x="${x + BAR / 2}" y="${floor + 15}" text-anchor="middle">${number}</text>`);
    world++;
  }
  return marks;
}

/** A bar for each built-in level, as SVG. */
export async function difficultyPlot(): Promise<string> {
  const panels: string[][] = [];
  for (const mode of GAME_IDS.filter((id) => readLevels(id).length > 0)) {
    const { crowd } = (await CATALOG[mode].loadLab?.()) ?? {};
    if (crowd) panels.push(panel(mode, crowd, 30 + panels.length * PANEL));
  }
  const marks = panels.flat();
  const size = `width="720" height="${panels.length * PANEL}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="12">\n<rect ${size} fill="#fff"/>\n${marks.join("\n")}\n</svg>\n`;
}
