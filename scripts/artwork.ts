import sharp from "sharp";
import type { Plugin } from "vite";

/**
 * Puts a bitmap of the logo into the page, for the loading screen. Browsers draw an SVG on the GPU, and a weak one
 * spends seconds compiling shaders for it while the game waits behind.
 */
export function inlineLogo(): Plugin {
  return {
    name: "inline-logo",
    transformIndexHtml: {
      order: "pre",
      async handler(html) {
        const bitmap = await sharp("assets/logo.svg")
          .resize(560)
          .avif({ quality: 38, effort: 6, chromaSubsampling: "4:2:0" })
          .toBuffer();
        return html.replace("/assets/logo.svg", `data:image/avif;base64,${bitmap.toString("base64")}`);
      },
    },
  };
}

export const ICON_SIZES = [192, 512];

/** Renders the app's icons from the one SVG. */
export function appIcons(): Plugin {
  return {
    name: "app-icons",
    async generateBundle() {
      for (const size of ICON_SIZES) {
        const source = await sharp("assets/icon.svg", { density: size * 2 })
          .resize(size)
          .flatten({ background: "#5fb1f5" })
          .png({ palette: true })
          .toBuffer();
        this.emitFile({ type: "asset", fileName: `icon-${size}.png`, source });
      }
    },
  };
}
