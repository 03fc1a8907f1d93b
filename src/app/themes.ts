import glacier from "../../assets/themes/glacier";
import type { ClimbModels } from "../games/climb/view/models";
import type { Theme, ThemePreview } from "../scene/theme";

// Every folder of assets/themes is a theme. Only the default one's world is part of the first download.

export const DEFAULT_THEME = "glacier";

const previews = import.meta.glob<ThemePreview>("../../assets/themes/*/preview.ts", { eager: true, import: "default" });
const worlds = import.meta.glob<Theme>(["../../assets/themes/*/index.ts", "!**/glacier/*"], { import: "default" });
const climbModels = import.meta.glob<ClimbModels>("../../assets/themes/*/climb.ts", { import: "default" });

export const PREVIEWS: Record<string, ThemePreview> = Object.fromEntries(
  Object.entries(previews).map(([path, preview]) => [path.split("/").at(-2), preview]),
);
export const THEME_IDS = Object.keys(PREVIEWS);

export async function loadTheme(id: string): Promise<Theme> {
  return id === DEFAULT_THEME ? glacier : worlds[`../../assets/themes/${id}/index.ts`]!();
}

export function loadClimbModels(id: string): Promise<ClimbModels> {
  return climbModels[`../../assets/themes/${id}/climb.ts`]!();
}
