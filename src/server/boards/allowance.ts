import { Refusal } from "../../online/refusal";
import type { Database } from "../database/schema";
import { digest } from "../digest";
import { ALLOWANCE, ORDINARY_RUN } from "../limits";

// Bounds what one address can add to the boards. It is stored, so it holds across restarts and nodes.

const BYTES_A_MS = ALLOWANCE.bytesADay / 86_400_000;
/**
 * Only 24 bits of an address's digest are stored. That tells addresses apart well enough for a limit, but does not
 * identify one, because hundreds of addresses share each value.
 */
const NETWORK_CHARACTERS = 4;

/** Throws a `Refusal` if the address has too little left. Large additions can use only the first half. */
export async function useAllowance(
  database: Database,
  address: string,
  bytes: number,
  isLarge: boolean,
): Promise<void> {
  const [network, now] = [digest(address).slice(0, NETWORK_CHARACTERS), Date.now()];
  const stored = await database.selectFrom("allowances").selectAll().where("network", "=", network).executeTakeFirst();
  const used = Math.max(0, (stored?.whole_at ?? 0) - now) * BYTES_A_MS + bytes;
  if (used > ALLOWANCE.bytes / (isLarge ? 2 : 1))
    throw isLarge ? new Refusal("tooManyLargeRuns", ORDINARY_RUN.bytes / 1000) : new Refusal("tooManyStoredRuns");
  const whole_at = now + Math.ceil(used / BYTES_A_MS);
  await database
    .insertInto("allowances")
    .values({ network, whole_at })
    .onConflict((conflict) => conflict.column("network").doUpdateSet({ whole_at }))
    .execute();
}

/** Deletes the rows of addresses that have their whole allowance back. */
export async function expireAllowances(database: Database, now: number): Promise<void> {
  await database.deleteFrom("allowances").where("whole_at", "<", now).execute();
}
