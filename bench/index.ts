// Times every feature through the interface that players use, and prints tables in Markdown.
// Usage: npm run bench -- [compare] [rules] [frames] [actions] [recordings] [sharing] [save]
//   [rooms] [floods] [start] [memory] [boards] [shelf] [rivals]
import { cpus } from "node:os";
import { launchChromium } from "../scripts/chromium";
import { serveSite } from "../scripts/site";
import { benchActions, benchRecordings } from "./actions";
import { Bench } from "./bench";
import { benchComparison } from "./compare";
import { benchFrames } from "./frames";
import { benchBoards } from "./online/boards";
import { benchFloods } from "./online/floods";
import { benchRivals } from "./online/rivals";
import { benchMemory, benchRooms, benchStart } from "./online/rooms";
import { benchShelf } from "./online/shelf";
import { benchRules } from "./rules";
import { benchSave } from "./save";
import { benchSharing } from "./sharing";

const SUITES = {
  compare: benchComparison,
  rules: benchRules,
  frames: benchFrames,
  actions: benchActions,
  recordings: benchRecordings,
  sharing: benchSharing,
  save: benchSave,
  rooms: benchRooms,
  floods: benchFloods,
  start: benchStart,
  memory: benchMemory,
  boards: benchBoards,
  shelf: benchShelf,
  rivals: benchRivals,
};

const site = await serveSite("dist");
const browser = await launchChromium();
const bench = new Bench(browser, site.url);
console.log(
  `${cpus().length} cores, ${process.arch}; Node ${process.versions.node}; Chromium ${browser.version()}; seed ${bench.seed}`,
);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES)) {
  await SUITES[name as keyof typeof SUITES](bench);
}
await browser.close();
await site.close();
