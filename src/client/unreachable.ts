import { Refusal } from "../online/protocol";

export function unreachable(): Refusal {
  return new Refusal("The server cannot be reached. Check your connection.", 503);
}
