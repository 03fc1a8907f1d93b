import type { BossPresentation } from "../../bosses";
import type { StackBoss } from "../rules/fight/state";
import { BEAR } from "./bear";
import { HARE } from "./hare";
import { NARWHAL } from "./narwhal";
import { OWL } from "./owl";
import { WALRUS } from "./walrus";
import { YETI } from "./yeti";

export const BOSSES: Record<StackBoss, BossPresentation> = {
  walrus: WALRUS,
  yeti: YETI,
  narwhal: NARWHAL,
  hare: HARE,
  bear: BEAR,
  owl: OWL,
};
