import { definePresentation } from "../defaults";
import { words } from "./words";

// The page's half of the manifest. It is in the first download, so it loads the rest on demand.
export default definePresentation({
  name: words.name,
  icon: "M3 4v6M21 13v6M7 9q5-5 10 6",
  load: async () => (await import("./definition")).flutterGame,
  loadGuide: async () => (await import("./definition")).flutterGuide,
});
