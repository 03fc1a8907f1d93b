import { readFileSync } from "node:fs";
import { minify, transformWithOxc, type Plugin } from "vite";

const SOURCE = "src/loading-screen.ts";
const FILE = "loading-screen.js";

/** Adds the loading screen's script, which runs before the game's. */
export function loadingScreen(): Plugin {
  return {
    name: "loading-screen",
    apply: "build",
    async generateBundle() {
      const { code } = await transformWithOxc(readFileSync(SOURCE, "utf8"), SOURCE, {
        target: "es2015",
        sourcemap: false,
      });
      // Compressing it would bring newer syntax back.
      const { code: source } = await minify(FILE, `(function () {\n${code}})();`, { compress: false });
      this.emitFile({ type: "asset", fileName: FILE, source });
    },
    transformIndexHtml: (html) => html.replace("</title>", `</title><script defer src="./${FILE}"></script>`),
  };
}
