import { readFileSync } from "node:fs";
import { transformWithOxc, type Plugin } from "vite";
import manifest from "../package.json" with { type: "json" };

const SOURCE = "src/start-failure.ts";
const FILE = "start-failure.js";
const NAMES: Record<string, string> = { chrome: "Chrome", firefox: "Firefox", safari: "Safari", ios: "iOS" };

/** Adds the script that reports a failed start, and names the oldest browsers in its message. */
export function startFailure(): Plugin {
  const browsers = manifest.browserslist.map((entry) => entry.replace(/\w+/, (name) => NAMES[name]!));
  return {
    name: "start-failure",
    apply: "build",
    async generateBundle() {
      const { code } = await transformWithOxc(readFileSync(SOURCE, "utf8"), SOURCE, {
        target: "es2015",
        sourcemap: false,
      });
      this.emitFile({ type: "asset", fileName: FILE, source: `(function () {\n${code}})();\n` });
    },
    transformIndexHtml: (html) =>
      html
        .replace("{browsers}", new Intl.ListFormat("en-GB", { type: "disjunction" }).format(browsers))
        .replace("</title>", `</title><script defer src="./${FILE}"></script>`),
  };
}
