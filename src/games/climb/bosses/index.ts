import type { BossPresentation } from "../../bosses";
import type { ClimbBoss } from "../rules/fight/state";
import { FOX } from "./fox";
import { MAMMOTH } from "./mammoth";
import { PUFFIN } from "./puffin";

export const BOSSES: Record<ClimbBoss, BossPresentation> = { puffin: PUFFIN, fox: FOX, mammoth: MAMMOTH };
