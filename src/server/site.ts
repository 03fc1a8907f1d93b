import { readFile } from "node:fs/promises";
import { join, sep } from "node:path";
import fastifyCompress from "@fastify/compress";
import fastifyEtag from "@fastify/etag";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance, FastifyRequest } from "fastify";
import * as v from "valibot";
import { LevelCodeSchema } from "../online/protocol";
import { previewOfLevel, withPreview } from "./previews";
import type { Services } from "./services";

type SiteOptions = Services & { folder: string };

/** The page of `?play=CODE` has that level's preview. Whatever is wrong with the code, the game itself will say. */
async function withLevelPreview(html: string, { raw, query }: FastifyRequest, options: SiteOptions): Promise<string> {
  const { storage, access, limits, folder } = options;
  const asked = v.safeParse(v.object({ play: LevelCodeSchema }), query);
  if (!asked.success) return html;
  const address = access.addressOf(raw);
  try {
    await limits.reads.take(address);
    const level = await storage.call(address, "readLevel", asked.output.play, null);
    return withPreview(html, previewOfLevel(level), folder, access.ownSite(raw));
  } catch {
    return html;
  }
}

/**
 * Serves the built game. It writes the server's address into the page, so the page knows that rooms and boards exist.
 */
export async function siteRoutes(server: FastifyInstance, options: SiteOptions): Promise<void> {
  const { folder } = options;
  // Vite puts a hash of the content into the name of every file here.
  const hashedFiles = join(folder, "assets") + sep;
  server.register(fastifyStatic, {
    root: folder,
    preCompressed: true,
    index: false,
    // No file is large enough to resume, and a range of a compressed file is of no use to a browser.
    acceptRanges: false,
    setHeaders(reply, path) {
      reply.header("cache-control", path.startsWith(hashedFiles) ? "public, max-age=31536000, immutable" : "no-cache");
    },
  });
  server.register(async (page) => {
    await page.register(fastifyEtag, { weak: true });
    await page.register(fastifyCompress, { threshold: 0, encodings: ["br", "gzip"], globalDecompression: false });
    for (const path of ["/", "/index.html"]) {
      page.get(path, async (request, reply) => {
        const html = await readFile(join(folder, "index.html"), "utf8");
        reply.type("text/html; charset=utf-8").header("cache-control", "no-cache");
        return withLevelPreview(html.replace(/(?<=name="icejump-server" content=")[^"]*/, "./"), request, options);
      });
    }
  });
}
