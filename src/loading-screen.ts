// A small script of its own, in old syntax, that runs before the game's. It paints the loading screen's logo, and says
// so if the game cannot be downloaded or does not even parse.

/**
 * A browser draws an SVG on the GPU, and a weak GPU spends seconds compiling shaders for it while the game waits. So
 * the logo is painted into a canvas that `willReadFrequently` keeps on the CPU.
 */
function paintLogo(picture: HTMLImageElement): void {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [picture.naturalWidth, picture.naturalHeight];
  canvas.style.cssText = "display: block; width: 100%; height: 100%";
  canvas.getContext("2d", { willReadFrequently: true })?.drawImage(picture, 0, 0);
  // In a closed shadow root, it cannot be mistaken for the game's canvas by a host page or a test.
  document.getElementById("logo")!.attachShadow({ mode: "closed" }).appendChild(canvas);
}

function showFailure(cause: "download" | "start"): void {
  const { dataset } = document.body;
  if (dataset.screen === "loading") dataset.failure ??= cause;
}

addEventListener(
  "error",
  ({ target }) => {
    if (target instanceof HTMLScriptElement) showFailure("download");
    else if (target === window) showFailure("start");
  },
  true,
);
addEventListener("unhandledrejection", () => showFailure("start"));
if (!("noModule" in HTMLScriptElement.prototype)) showFailure("start");

const picture = document.getElementById("logo-picture") as HTMLImageElement;
if (picture.complete) paintLogo(picture);
else picture.addEventListener("load", () => paintLogo(picture));
