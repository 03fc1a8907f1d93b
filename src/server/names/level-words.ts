import { Refusal } from "../../online/refusal";
import type { Level } from "../../simulation/level";
import { isRude } from "./filter";

/** Throws a `Refusal` if the names' filter refuses a level's title or its hint. */
export function refuseRudeWords({ title, idea = "" }: Pick<Level, "title" | "idea">): void {
  if (isRude(title)) throw new Refusal("titleRude");
  if (isRude(idea)) throw new Refusal("hintRude");
}
