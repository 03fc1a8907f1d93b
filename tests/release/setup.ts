import which from "which";
import { aptInstall } from "../../scripts/chromium";
import { findPostgres } from "./postgres";

/** Each program that the release tests need, with its Debian package. */
const PROGRAMS = {
  ffprobe: "ffmpeg",
  gjs: "gjs",
  jsc: "libjavascriptcoregtk-4.0-bin",
  openssl: "openssl",
  prlimit: "util-linux",
  strace: "strace",
  xz: "xz-utils",
  WebKitWebDriver: "webkit2gtk-driver",
  Xvfb: "xvfb",
};

export default function setup() {
  const missing = Object.entries(PROGRAMS).filter(([command]) => !which.sync(command, { nothrow: true }));
  const packages = [...missing.map(([, debian]) => debian), ...(findPostgres() ? [] : ["postgresql"])];
  if (packages.length > 0 && !aptInstall(...packages))
    throw new Error(
      `The release tests need Debian's ${packages.join(", ")}, or the like. Install them, or run as root.`,
    );
}
