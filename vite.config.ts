import { defineConfig } from "vite";
import { inlineLogo } from "./scripts/logo.ts";

export default defineConfig({
  // Relative URLs let the site work from any sub-path.
  base: "./",
  plugins: [inlineLogo()],
  build: {
    // The logo is small enough to travel inside the script.
    assetsInlineLimit: 8192,
    chunkSizeWarningLimit: 900,
    modulePreload: { polyfill: false },
  },
});
