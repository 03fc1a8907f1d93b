import escapeHtml from "escape-html";
import type { FastifyInstance } from "fastify";
import { words } from "../../words/previews";
import { refusalWords } from "../../words/refusals";
import { previewOfLink, withPreview } from "../previews";
import type { Services } from "../services";
import { LINK_CODE_LENGTH } from "./store";

const TAGS = `<meta property="og:title" content="">
<meta property="og:description" content="">
<meta property="og:image" content="">
<meta property="og:site_name" content="IceJump">
<meta property="og:type" content="website">
<meta name="twitter:card" content="summary_large_image">`;

/** Some chat programs follow a redirect and lose the preview, but none runs a script. */
const GO_ON = `<script>location.replace(document.querySelector("a").href)</script>`;

function pageOf(text: string, target: string, head: string = "", tail: string = ""): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<link rel="icon" href="data:,">
<title>IceJump</title>
${head}
<body style="font: 1.2rem sans-serif; padding: 2em; color: #fff; background: #3a3f96">
<p>${escapeHtml(text)}</p>
<p><a style="color: inherit" href="${escapeHtml(target)}">${words.open}</a></p>
${tail}`;
}

/** The page at a short link. It has the link's preview, and sends a browser on to the game. */
export async function linkPage(server: FastifyInstance, options: Services & { folder: string }): Promise<void> {
  const { storage, access, limits, folder } = options;
  server.get<{ Params: { "*": string } }>("/s/*", async ({ raw, params, url }, reply) => {
    const address = access.addressOf(raw);
    await limits.reads.take(address);
    // Chat and mail programs add punctuation to a link, and people type it in lower case.
    const code = params["*"]
      .replace(/[^a-z\d]/gi, "")
      .slice(0, LINK_CODE_LENGTH)
      .toUpperCase();
    const link = await storage.call(address, "describeLink", code);
    const ownGame = "../".repeat(url.split("?")[0]!.split("/").length - 2);
    reply.type("text/html; charset=utf-8").header("cache-control", "no-store");
    if (!link) return reply.code(404).send(pageOf(refusalWords.linkGone, ownGame));

    // The sender's page has named itself, so it is believed only if it is one that this server works for.
    const site = access.servesSite(raw, link.site) ? link.site : null;
    const preview = previewOfLink(link);
    const tags = withPreview(TAGS, preview, folder, site ?? access.ownSite(raw));
    return pageOf(preview.title, `${site ?? ownGame}#s=${code}`, tags, GO_ON);
  });
}
