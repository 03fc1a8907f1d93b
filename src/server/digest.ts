import { createHash } from "node:crypto";

/** A one-way hash. Players' keys are stored only in this form, so a copy of the database does not reveal them. */
export function digest(text: string): string {
  return createHash("sha256").update(text).digest("base64url").slice(0, 27);
}

/** The digests of the keys in a credential. */
export function digestsOf(credential: string): string[] {
  return credential.split(",").map(digest);
}
