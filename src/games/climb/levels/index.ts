import type { WorldPlan } from "../../levels";
import { worldNames } from "../words/worlds";

export default { levelsPerWorld: 8, starsToOpen: [0, 10, 22], names: worldNames } satisfies WorldPlan;
