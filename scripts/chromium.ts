import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { chromium, type Browser } from "playwright-core";
import which from "which";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/opt/google/chrome/chrome",
  ...["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"].map((folder) =>
    join(process.env[folder] ?? "", "Google/Chrome/Application/chrome.exe"),
  ),
];

function findChromium(): string | undefined {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM_PATH is ${chosen}, but there is no such file.`);
  const onPath = NAMES.map((name) => which.sync(name, { nothrow: true }));
  return [chosen, ...onPath, ...USUAL_PLACES, chromium.executablePath()].find(
    (path): path is string => !!path && existsSync(path),
  );
}

/** Installs Debian packages with what they recommend, and says whether that worked. It needs root. */
export function aptInstall(...packages: string[]): boolean {
  if (process.getuid?.() !== 0 || !which.sync("apt-get", { nothrow: true })) return false;
  const apt = (...words: string[]): boolean =>
    spawnSync("apt-get", ["-qq", ...words], {
      stdio: "inherit",
      env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    }).status === 0;
  return apt("update") && apt("install", "-y", ...packages);
}

/** The path of a Chromium or Chrome, which is installed first if there is none. */
export function ensureChromium(): string {
  if (!findChromium()) aptInstall("chromium");
  if (!findChromium()) {
    const cli = join(dirname(createRequire(import.meta.url).resolve("playwright-core/package.json")), "cli.js");
    spawnSync(process.execPath, [cli, "install", "--no-shell", "chromium"], { stdio: "inherit" });
  }
  const path = findChromium();
  if (path) return path;
  throw new Error(
    "No Chromium or Chrome was found, and installing one failed. Install either, or set CHROMIUM_PATH to its executable.",
  );
}

/** Starts it with software WebGL, which works on any machine, and with no way to any host but this one, which `alias` also names. */
export function launchChromium(alias: string = "localhost"): Promise<Browser> {
  return chromium.launch({
    executablePath: ensureChromium(),
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--disable-quic",
      `--host-resolver-rules=MAP ${alias} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
    ],
  });
}
