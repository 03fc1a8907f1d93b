import glacier from "../../../assets/themes/glacier";
import type { Theme, ThemePreview } from "../../scene/theme";

// Every folder of assets/themes is a theme. Only the default one's world is part of the first download.

export const DEFAULT_THEME = "glacier";

const previews = import.meta.glob<ThemePreview>("../../../assets/themes/*/preview.ts", {
  eager: true,
  import: "default",
});
const worlds = import.meta.glob<Theme>(["../../../assets/themes/*/index.ts", "!**/glacier/*"], { import: "default" });
const pictures = import.meta.glob(["../../../assets/themes/*/*pictures.ts", "!**/glacier/*"]);

export const PREVIEWS: Record<string, ThemePreview> = Object.fromEntries(
  Object.entries(previews).map(([path, preview]) => [path.split("/").at(-2), preview]),
);
export const THEME_IDS = Object.keys(PREVIEWS);

export async function loadTheme(id: string): Promise<Theme> {
  if (id === DEFAULT_THEME) return glacier;
  const folder = `../../../assets/themes/${id}/`;
  // Imported by itself, each file of pictures is worked out in a task of its own, and no frame has to wait for them all.
  const parts = Object.entries(pictures).flatMap(([path, load]) => (path.startsWith(folder) ? [load()] : []));
  const [theme] = await Promise.all([worlds[`${folder}index.ts`]!(), ...parts]);
  return theme;
}
