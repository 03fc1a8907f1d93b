import { createHash } from "node:crypto";

/** Keys are kept only in this form. */
export function digest(text: string): string {
  return createHash("sha256").update(text).digest("base64url").slice(0, 27);
}
