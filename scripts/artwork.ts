import sharp from "sharp";
import type { Plugin } from "vite";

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
