// What the page says before its script runs. The build writes these into index.html, where each stands as {{name}}.

export const words = {
  description: "Jump a penguin onto ice blocks that slide in ever faster. One tap, one minute, any device.",
  invitation: "One penguin, one tap, ever faster ice. Can you beat this run?",
  canvas: "A penguin on its way up",
  loading: "Loading",
  noScript: "IceJump needs JavaScript, which is turned off in this browser.",
  noWebgl: "IceJump needs WebGL 2, which this browser does not have or has turned off.",
  notDownloaded: "IceJump could not be downloaded. Check your connection, and reload the page.",
  notStarted: (browsers: string) =>
    `IceJump could not start. It needs ${browsers}, or later. If you have one of those, reload the page.`,
};
