import { record } from "../scripts/record";
import { climb } from "../src/games/climb/rules";
import { stack } from "../src/games/stack/rules";
import type { StackLevel } from "../src/games/stack/rules/level-schema";
import { writeRecording } from "../src/recording/write";
import { times } from "../src/scene/geometry";
import type { Rules } from "../src/simulation/rules";
import { report, time } from "./actions";
import { printHead, type Bench } from "./bench";
import { recordFor } from "./rules";

const press = (name: string): string =>
  `[...document.querySelectorAll(document.querySelector("dialog[open]") ? "dialog[open] button" : "button")]
    .find((button) => button.checkVisibility() && (button.ariaLabel ?? button.textContent) === "${name}").click()`;
const shows = (selector: string): string => `document.querySelector("dialog[open] ${selector}")`;

/** The link of a level with random blocks, which has no run. */
function levelText(blocks: number): string {
  const block = (i: number): StackLevel["blocks"][number] => ({
    side: i % 2 ? 1 : -1,
    speed: 4 + Math.random(),
    width: 1.3,
  });
  const level: StackLevel = { version: 2, ruleset: 2, title: "A level", blocks: times(blocks, block) };
  return writeRecording(record(stack, "", () => true, { level }))!;
}

/** Cards, clips and the Received shelf. */
export async function benchSharing(bench: Bench): Promise<void> {
  printHead("sharing", "ms", "longest freeze ms");
  for (const [rules, minutes] of [
    [stack, 1],
    [climb, 1],
    [stack, 120],
  ] as [Rules, number][]) {
    const text = writeRecording(recordFor(rules, bench.seed, minutes))!;
    await bench.visit(`mode=${rules.name}#r=${text}`, async (player) => {
      await player.press("Watch");
      await player.wait(600);
      const name = `${rules.name}, ${minutes} min`;
      await report(`${name}: Share, until its card shows`, 1, () =>
        time(player, press("Share"), shows(".picture img")),
      );
      await report(`${name}: a clip of 10 s`, 1, () => time(player, press("Clip"), shows("video")));
    });
  }
  await bench.visit("", async (player) => {
    const receive = (blocks: number): ReturnType<typeof time> =>
      time(
        player,
        `window.shown = ${shows(".claim")}; location.hash = "l=${levelText(blocks)}"`,
        `${shows(".claim")} !== shown && ${shows(".difficulty[data-rating]")}`,
      );
    await report("first level by link, until it is rated", 1, () => receive(15));
    await report("another, of 15 blocks", 10, () => receive(15));
    await report("one of 1,000 blocks", 12, () => receive(1000));
    await player.press("Done");
    await player.press("Levels");
    await player.when(`document.querySelector(".map:not(:has(.drawing:empty))")`);
    await report("open a shelf of twelve of those", 1, () =>
      time(player, press("Shelf"), shows(".cards li:nth-child(12)")),
    );
  });
}
