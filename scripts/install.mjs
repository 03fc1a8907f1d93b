// Installs the dependencies if any is missing or out of date. It runs before they exist, so it is plain JavaScript.
import { spawnSync } from "node:child_process";

if (spawnSync("npm ls --include=dev", { shell: true }).status !== 0) {
  process.exitCode = spawnSync("npm ci --include=dev", { shell: true, stdio: "inherit" }).status ?? 1;
}
