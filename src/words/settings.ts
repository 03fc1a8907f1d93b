export const words = {
  title: "Settings",
  effects: "Effects",
  music: "Music",
  muted: "Mute",
  vibration: "Vibration",
  meter: "FPS meter",
  tilt: "Tilt to steer",
  sensitivity: "Tilt sensitivity",
  tiltProblems: {
    insecure: "Tilt needs an address that begins with https.",
    unsupported: "This browser does not report tilt.",
  },
  motion: { title: "Motion", choices: { system: "System", full: "Full", reduced: "Reduced" } },
  fit: { title: "Fit", choices: { fill: "Fill", centre: "Centre", stretch: "Stretch" } },
  quality: { title: "Quality", choices: { auto: "Auto", high: "High", low: "Low" } },
  exportSave: "Export save",
  importSave: "Import save",
  lab: "Tuning lab",

  keys: {
    title: "Keys",
    player: (number: number) => `Player ${number}`,
    anywhere: "Anywhere",
    roles: { act: "Jump or throw", tap: "Jump or feather jump", left: "Left", right: "Right" },
    shortcuts: { pause: "Pause", restart: "Restart", mute: "Mute", meter: "FPS meter", lab: "Tuning lab" },
    advice: "Choose an action, and press its new key. A lone player has both players’ keys.",
    waiting: "Press the new key, or Esc to keep the old one.",
    pressKey: "Press a key",
    none: "None",
    reserved: "The browser needs that key. Choose another.",
    taken: (key: string) => `${key} belonged to another action, which now has no key.`,
    reset: "Standard keys",
  },

  files: {
    exportTitle: "Export",
    importTitle: "Import",
    merged: (file: string) => `“${file}” has been merged into your save.`,
    mergedForVisit: (file: string) =>
      `“${file}” has been merged into your save, but for this visit only: the browser did not store it.`,
    damaged: "Part of it is damaged, and was left out.",
    leftOut: (count: number) => `There was no room for ${count} of its replays.`,
    settingsDiffer: "Your name, outfit, theme and other settings are as they were. The file’s differ.",
    useSettings: "Use the file’s settings",
    settingsUsed: "The file’s settings are in force.",
  },

  keep: {
    title: "Keep your scores",
    erasedAfterWeek: "This browser erases a site’s data after seven days without a visit.",
    install:
      "An installed game keeps it: open the Share menu, and choose Add to Home Screen, or Add to Dock. It starts with a save of its own, so take a copy along.",
    erasedInFrame: "This browser erases the data of a game inside another site when you close the browser.",
    bringBack: "To bring a copy back, choose Import save in the settings.",
    saveCopy: "Save a copy",
  },
};
