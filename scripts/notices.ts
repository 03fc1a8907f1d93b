import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** What is shipped but is no module of the page's bundle, so that Vite's own list of licences does not have it. */
const NOTICES = {
  IceJump: "LICENSE",
  "The Fredoka font": "fonts/LICENSE",
  "Babylon.js notice": "node_modules/@babylonjs/core/NOTICE.md",
  "Workbox, in the service worker": "node_modules/workbox-core/LICENSE",
};

export function notices(): Plugin {
  return {
    name: "notices",
    generateBundle() {
      const source = Object.entries(NOTICES).map(([name, path]) => `# ${name}\n\n${readFileSync(path, "utf8")}`);
      this.emitFile({ type: "asset", fileName: "notices.md", source: source.join("\n\n") });
    },
  };
}
