// A script of its own, in old syntax, that runs before the game's: so it can speak for a game that does not even parse.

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
