import { Refusal } from "../../online/refusal";
import type { Zone } from "../../simulation/zones";
import { useAllowance } from "../boards/allowance";
import { changeBoards } from "../boards/entries";
import { findPoster, type Poster } from "../boards/post";
import { randomCode } from "../codes";
import type { Database } from "../database/schema";
import { digest } from "../digest";
import { MAX_LINKS_PER_PLAYER, ORDINARY_RUN } from "../limits";
import { refuseRudeWords } from "../names/level-words";
import type { CheckedLink, LinkSummary } from "./check";

/** Only whoever is sent a link can know its code: there are 95 million million. */
export const LINK_CODE_LENGTH = 10;
/** What a link takes besides its recording and its page's address. */
const LINK_BYTES = 700;

/** What only the sender's page knows. */
export interface LinkOrigin {
  /** The address of that page. */
  site: string;
  zone: Zone;
}

export interface StoredLink extends LinkSummary, LinkOrigin {
  /** The name that its sender has now. */
  name: string;
}

/** Stores a run, and gives its code. A run that its player has stored before keeps its code. */
export function addLink(
  database: Database,
  poster: Poster,
  { summary, fingerprint, recording }: CheckedLink,
  { site, zone }: LinkOrigin,
  isFiltered: boolean,
): Promise<string> {
  if (isFiltered && summary.level) refuseRudeWords(summary.level);
  return changeBoards(database, async (transaction) => {
    const player = await findPoster(transaction, poster, fingerprint);
    const link = { code: randomCode(LINK_CODE_LENGTH), digest: digest(`${site} ${recording}`) };
    const own = await transaction.selectFrom("links").select(["code", "digest"]).where("player", "=", player).execute();
    const known = own.find((each) => each.digest === link.digest);
    if (known) return known.code;
    if (own.length >= MAX_LINKS_PER_PLAYER) throw new Refusal("tooManyLinks", MAX_LINKS_PER_PLAYER);
    const bytes = LINK_BYTES + site.length + recording.length;
    await useAllowance(transaction, poster.address, bytes, recording.length > ORDINARY_RUN.bytes);
    await transaction
      .insertInto("links")
      .values({ ...link, player, recording, site, summary: JSON.stringify({ ...summary, zone }) })
      .execute();
    return link.code;
  });
}

async function findLink<Column extends "summary" | "site" | "recording">(
  database: Database,
  code: string,
  ...columns: Column[]
): Promise<Record<Column | "name", string> | undefined> {
  const links = database.selectFrom("links").innerJoin("players", "players.id", "player");
  const row = await links
    .select(["name", ...columns])
    .where("code", "=", code)
    .executeTakeFirst();
  return row as Record<Column | "name", string> | undefined;
}

export async function describeLink(database: Database, code: string): Promise<StoredLink | null> {
  const row = await findLink(database, code, "summary", "site");
  return row ? { ...JSON.parse(row.summary), site: row.site, name: row.name } : null;
}

export async function readLink(database: Database, code: string): Promise<{ name: string; recording: string }> {
  const row = await findLink(database, code, "recording");
  if (!row) throw new Refusal("linkGone");
  return row;
}
