import { readFile } from "node:fs/promises";
import type { Plugin } from "vite";

/** Leaves the comments and the indentation of shaders out of the build, as it does those of scripts. */
export function shaderComments(): Plugin {
  return {
    name: "shader-comments",
    apply: "build",
    enforce: "pre",
    load: {
      filter: { id: /\.(glsl|vert|frag)\?raw$/ },
      async handler(id) {
        const source = await readFile(id.replace(/\?raw$/, ""), "utf8");
        return `export default ${JSON.stringify(source.replace(/ *\/\/.*/g, "").replace(/\n\s+/g, "\n"))}`;
      },
    },
  };
}
