import { defineConfig } from "vite";

// The `icejump` command, with the rules in it. Only what package.json lists as a dependency stays outside.
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true, external: ["sirv", "uqr"] },
  build: {
    ssr: true,
    outDir: "bin",
    license: { fileName: "licenses.md" },
    rolldownOptions: { input: { icejump: "src/cli/index.ts" } },
  },
});
