import { sql } from "kysely";
import { REPORT_REASONS } from "../../online/shelf";
import { oneLine } from "../../recording/recording";
import type { Level } from "../../simulation/level";
import { changeBoards } from "../boards/entries";
import type { Database } from "../database/schema";
import { deleteVotes } from "./votes";

// What the operator does with reports.

const LEVELS_LISTED = 100;

/** A table of the most reported levels, with a column for each reason. */
export async function listReports(database: Database): Promise<string> {
  const counts = REPORT_REASONS.map((reason) =>
    sql<number>`(select count(*) from votes where votes.code = levels.code and reason = ${reason})`.as(reason),
  );
  const rows = await database
    .selectFrom("levels")
    .innerJoin("players", "players.id", "player")
    .select(["code", "name", "level", ...counts])
    .where("reports", ">", sql.lit(0))
    .orderBy("reports", "desc")
    .limit(LEVELS_LISTED)
    .execute();
  const lines = rows.map((row) => {
    const { title, idea = "" } = JSON.parse(row.level) as Level;
    return [row.code, ...REPORT_REASONS.map((reason) => row[reason]), row.name, oneLine(title), oneLine(idea)];
  });
  return [["level", ...REPORT_REASONS, "maker", "title", "hint"], ...lines].map((line) => line.join("\t")).join("\n");
}

/** Deletes a level's reports, and gives how many there were. */
export async function dismissReports(database: Database, code: string): Promise<number> {
  const dismiss = (transaction: Database): Promise<unknown[]> =>
    deleteVotes(transaction, (where) => where.and({ code, kind: "reports" }));
  return (await changeBoards(database, dismiss)).length;
}
