import { defineConfig } from "vite";

export default defineConfig({
  // Relative URLs let the site work from any sub-path.
  base: "./",
  build: {
    // The logo and the icon go inside the page, so the loading screen needs no second request.
    assetsInlineLimit: 8192,
    chunkSizeWarningLimit: 1200,
    modulePreload: { polyfill: false },
  },
});
