import type { Plugin } from "vite";
import manifest from "../package.json" with { type: "json" };
import { words } from "../src/words/page.ts";

const NAMES: Record<string, string> = { chrome: "Chrome", firefox: "Firefox", safari: "Safari", ios: "iOS" };

/** Writes the words of the loading screen into index.html. */
export function pageWords(): Plugin {
  const browsers = manifest.browserslist.map((entry) => entry.replace(/\w+/, (name) => NAMES[name]!));
  const oldest = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(browsers);
  const texts: Record<string, string> = { ...words, notStarted: words.notStarted(oldest) };
  return {
    name: "page-words",
    transformIndexHtml: (html) => html.replace(/\{\{(\w+)\}\}/g, (_, name: string) => texts[name]!),
  };
}
