import type { RulesManifest } from "../../../simulation/manifest";
import { flutter } from ".";
import { TABLE } from "./ruleset-1";

// The half of the manifest that the server, the command and the workers use.
export default { rules: flutter, table: TABLE } satisfies RulesManifest;
