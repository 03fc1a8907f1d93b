import type { WorldPlan } from "../../levels";
import { worldNames } from "../words/worlds";

export default { levelsPerWorld: 10, starsToOpen: [0, 12, 26, 42, 58, 76], names: worldNames } satisfies WorldPlan;
