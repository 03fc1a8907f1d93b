import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import manifest from "./package.json" with { type: "json" };
import { addOn } from "./scripts/add-ons.ts";
import { appIcons, ICON_SIZES } from "./scripts/artwork.ts";
import { notices } from "./scripts/notices.ts";
import { pageWords } from "./scripts/page-words.ts";
import { shaderComments } from "./scripts/shaders.ts";
import { loadingScreen } from "./scripts/loading-screen.ts";

const [siteUrl, serverUrl] = [process.env.SITE_URL, process.env.SERVER_URL].map((url) =>
  url ? new URL(url.replace(/\/?$/, "/")).href : "",
) as [string, string];

export default defineConfig({
  // Relative URLs let the site work from any sub-path.
  base: "./",
  define: { "import.meta.env.SITE_URL": JSON.stringify(siteUrl) },
  plugins: [
    ...(process.env.ADD_ON ? [addOn(process.env.ADD_ON)] : []),
    appIcons(),
    notices(),
    shaderComments(),
    loadingScreen(),
    pageWords(),
    // Most programs that preview a link want the picture's full address, which only the host knows.
    {
      name: "site-url",
      transformIndexHtml: (html) => html.replace("{site}", siteUrl).replace("{server}", serverUrl),
    },
    VitePWA({
      strategies: "injectManifest",
      srcDir: "src",
      filename: "service-worker.ts",
      injectRegister: false,
      injectManifest: {
        globPatterns: ["**/*.{html,js,css,woff2,svg,png}"],
        globIgnores: ["**/layer.{vertex,fragment}-*"],
        rollupFormat: "iife",
      },
      manifest: {
        name: "IceJump",
        short_name: "IceJump",
        description: manifest.description,
        display: "fullscreen",
        theme_color: "#3a3f96",
        background_color: "#3a3f96",
        icons: ICON_SIZES.map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: "image/png",
          purpose: "any maskable",
        })),
      },
    }),
  ],
  build: {
    target: manifest.browserslist.map((entry) => entry.replace(" ", "")),
    // The logo is small enough to travel inside the page.
    assetsInlineLimit: 8192,
    chunkSizeWarningLimit: 1300,
    modulePreload: { polyfill: false },
    license: { fileName: "licenses.md" },
  },
});
