import { sql, type Migration } from "kysely";

/** A migration that runs these SQL statements in order. */
export function statements(...texts: string[]): Migration {
  return {
    async up(database) {
      for (const text of texts) await sql.raw(text).execute(database);
    },
  };
}
