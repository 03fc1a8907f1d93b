import { existsSync } from "node:fs";
import { join } from "node:path";
import escapeHtml from "escape-html";
import type { GameId } from "../games/list";
import type { ShelfLevel } from "../online/shelf";
import { oneLine } from "../recording/recording";
import type { Zone } from "../simulation/zones";
import { words } from "../words/previews";
import type { StoredLink } from "./links/store";

// What a chat program shows for a link. It reads these tags from the page, and runs no script.

export interface Preview {
  title: string;
  description: string;
  mode: GameId;
  zone: Zone;
}

const GAME_WORDS = import.meta.glob<{ name: string }>("../games/*/words/index.ts", { eager: true, import: "words" });

function nameOf(mode: GameId): string {
  return GAME_WORDS[`../games/${mode}/words/index.ts`]?.name ?? mode;
}

function describeRun({ name, mode, scores, level }: StoredLink): string {
  if (scores.length > 1) return words.round(name, nameOf(mode), scores.join(" : "));
  if (!level) return words.scored(name, scores[0]!, nameOf(mode));
  const title = oneLine(level.title);
  return level.stars > 0 ? words.finished(name, title, level.stars) : words.sentLevel(name, title);
}

export function previewOfLink(link: StoredLink): Preview {
  const notes = [link.isAssisted && words.assisted, link.isTuned && words.tuned].filter(Boolean);
  return { ...link, title: [describeRun(link), ...notes].join(" "), description: words.challenge };
}

export function previewOfLevel({ mode, level, maker }: ShelfLevel): Preview {
  const description = oneLine(level.idea ?? "") || words.level(nameOf(mode));
  return { title: words.madeBy(oneLine(level.title), maker), description, mode, zone: level.zone ?? "shore" };
}

/** Puts a preview into a page's tags. `folder` holds the built game, and `site` is the address that it is served at. */
export function withPreview(html: string, preview: Preview, folder: string, site: string): string {
  const own = `previews/${preview.mode}-${preview.zone}.jpg`;
  const image = new URL(existsSync(join(folder, own)) ? own : "preview.jpg", site).href;
  const tags: Record<string, string> = { title: preview.title, description: preview.description, image };
  return html.replace(/(?<=property="og:(title|description|image)" content=")[^"]*/g, (_, tag) =>
    escapeHtml(tags[tag]),
  );
}
