import { readFile } from "node:fs/promises";
import type { Plugin } from "vite";

/** Leaves the comments and most spaces of shaders out of the build, as it does those of scripts. */
export function shaderComments(): Plugin {
  return {
    name: "shader-comments",
    apply: "build",
    enforce: "pre",
    load: {
      filter: { id: /\.(glsl|vert|frag)\?raw$/ },
      async handler(id) {
        const source = await readFile(id.replace(/\?raw$/, ""), "utf8");
        const lines = source.replace(/ *\/\/.*/g, "").replace(/\n\s+/g, "\n");
        const tight = lines.replace(/^[^#\n].*/gm, (line) => line.replace(/ ?([,=*/]) /g, "$1"));
        return `export default ${JSON.stringify(tight)}`;
      },
    },
  };
}
