import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import type { Plugin } from "vite";

const TEXT_FILE = /\.(html|js|css|svg|md|webmanifest)$/;
/** Browsers ask for Brotli only over HTTPS and on localhost, so a phone on the local network needs gzip. */
const ENCODERS = { br: promisify(brotliCompress), gz: promisify(gzip) };

export async function compressFolder(folder: string): Promise<void> {
  const paths = (await readdir(folder, { recursive: true })).filter((path) => TEXT_FILE.test(path));
  await Promise.all(
    paths.map(async (path) => {
      const content = await readFile(join(folder, path));
      for (const [extension, encode] of Object.entries(ENCODERS))
        await writeFile(join(folder, `${path}.${extension}`), await encode(content));
    }),
  );
}

/** Writes a compressed copy beside each text file of the site that stands beside the `icejump` command's folder. */
export function precompress(): Plugin {
  return { name: "precompress", writeBundle: ({ dir }) => compressFolder(join(dir!, "../dist")) };
}
