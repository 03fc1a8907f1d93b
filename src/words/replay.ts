export const words = {
  title: "Replay",
  checking: "Checking…",
  checkingRun: "Checking the run",
  unreadable: "This recording can no longer be read.",
  play: "Play",
  pause: "Pause",
  position: "Position in the replay",
  seconds: (count: number) => `${count} seconds`,
  speed: (factor: string) => `Speed ${factor}`,
  shareRun: "Share",
  backToResults: "Back to the results",
  menu: "Menu",
};
