import { defineConfig } from "vite";
import manifest from "./package.json" with { type: "json" };
import { precompress } from "./scripts/precompress.ts";

// The `icejump` command, with the rules in it. Only what package.json lists as a dependency stays outside.
export default defineConfig({
  publicDir: false,
  plugins: [precompress()],
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    ssr: true,
    outDir: "bin",
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      input: {
        icejump: "src/cli/index.ts",
        "check-worker": "src/server/boards/check.worker.ts",
        "storage-worker": "src/server/storage/storage.worker.ts",
        "pglite-worker": "src/server/database/pglite/copy.worker.ts",
      },
      // The server finds the site and the workers from its own place.
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
});
