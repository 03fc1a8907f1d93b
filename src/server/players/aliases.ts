import type { Database } from "../database/schema";

/** The main key of each of these keys, in their order. A key that is nobody's alias is its own main key. */
export async function mainKeysOf(database: Database, keys: readonly string[]): Promise<string[]> {
  const aliases = await database.selectFrom("aliases").selectAll().where("key", "in", keys).execute();
  return keys.map((key) => aliases.find((alias) => alias.key === key)?.main ?? key);
}
