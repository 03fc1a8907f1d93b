import { sql } from "kysely";
import { placesOver, podiumOf } from "../../online/ranking";
import type { Database, Tables } from "../database/schema";
import { mainKeysOf } from "../players/aliases";
import { bansOf, endsMatch, type Room, type Seat } from "./room";

// A room's league: what each player has won in all its matches.

const ROWS_SHOWN = 100;

type Row = Tables["league"];
type Gain = Pick<Row, "player" | "name" | "points" | "matches" | "wins">;

const NO_GAIN = { points: 0, matches: 0, wins: 0 };

/** What a change to a room means for its league. */
export interface LeagueNews {
  /** What a match that has ended adds for each player. One who has only taken a seat or a new name gains nothing. */
  gains: Gain[];
  /** Players whom a host has removed. */
  hidden: string[];
}

function gainsOfMatch({ match, players }: Room): Gain[] {
  const winners = podiumOf(match!.standings).flatMap(({ place, seat }) => (place === 1 ? seat : []));
  const played = placesOver(match!.standings).filter(({ points }) => points > 0);
  return played.map(({ seat, name, points }) => {
    return { player: players[seat]!, name, points, matches: 1, wins: Number(winners.includes(seat)) };
  });
}

/** Null if there is none. */
export function leagueNewsOf(before: Room, after: Room): LeagueNews | null {
  const describe = ({ id, name, connection, isScreen }: Seat): string => `${id} ${connection} ${isScreen} ${name}`;
  const known = new Set(before.seats.map(describe));
  const playing = after.seats.filter(({ isScreen }) => !isScreen);
  const arrivals = playing
    .filter((seat) => !known.has(describe(seat)))
    // A second tab's name has a number, and the first tab's is the player's own.
    .map(({ player }) => ({ ...NO_GAIN, player, name: playing.find((seat) => seat.player === player)!.name }));
  const gains = [...(endsMatch(before, after) ? gainsOfMatch(after) : []), ...arrivals];
  const banned = new Set(bansOf(before).map(({ player }) => player));
  const hidden = bansOf(after).flatMap(({ player }) => (banned.has(player) ? [] : player));
  return gains.length + hidden.length > 0 ? { gains, hidden } : null;
}

/** Adds rows to those that are there. Each must be of another player or room. */
async function addRows(database: Database, rows: readonly Row[], isRenaming: boolean): Promise<void> {
  const sums = {
    points: sql<number>`league.points + excluded.points`,
    matches: sql<number>`league.matches + excluded.matches`,
    wins: sql<number>`league.wins + excluded.wins`,
  };
  const changes = isRenaming ? { ...sums, name: sql<string>`excluded.name`, is_hidden: 0 } : sums;
  const insert = database.insertInto("league").values(rows);
  await insert.onConflict((conflict) => conflict.columns(["room", "player"]).doUpdateSet(changes)).execute();
}

/** Call it within `changeBoards`. Of several gains of one player, such as those of two tabs, the first counts. */
export async function updateLeague(database: Database, room: string, { gains, hidden }: LeagueNews): Promise<void> {
  const mains = await mainKeysOf(database, [...gains.map(({ player }) => player), ...hidden]);
  const rows = gains
    .map((gain, i) => ({ ...gain, room, player: mains[i]!, is_hidden: 0 }))
    .filter(({ player }, i) => mains.indexOf(player) === i);
  if (rows.length > 0) await addRows(database, rows, true);
  if (hidden.length === 0) return;
  const hide = database.updateTable("league").set({ is_hidden: 1 }).where("room", "=", room);
  await hide.where("player", "in", mains.slice(gains.length)).execute();
}

/** Adds the rows of these other keys to those of a main key, in every room. */
export async function mergeLeagueRows(database: Database, main: string, others: readonly string[]): Promise<void> {
  const rows = await database.deleteFrom("league").where("player", "in", others).returningAll().execute();
  for (const row of rows) await addRows(database, [{ ...row, player: main }], false);
}

/** The best first. */
export function readLeague(database: Database, code: string): Promise<Gain[]> {
  return database
    .selectFrom("league")
    .select(["player", "name", "points", "matches", "wins"])
    .where("room", "=", code)
    .where("matches", ">", 0)
    .where("is_hidden", "=", 0)
    .orderBy("points", "desc")
    .orderBy("wins", "desc")
    .orderBy("name")
    .limit(ROWS_SHOWN)
    .execute();
}
