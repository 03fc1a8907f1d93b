// The buttons around the playfield. They are part of the first download.

export const words = {
  play: "Play",
  twoPlayers: "2 players",
  onePlayer: "1 player",
  friends: "Friends",
  room: "Room",
  levels: "Levels",
  daily: "Daily",
  wardrobe: "Wardrobe",
  more: "More",

  resume: "Resume",
  next: "Next",
  retry: "Retry",
  again: "Play again",
  rematch: "Rematch",
  menu: "Menu",
  map: "Map",
  edit: "Edit",

  watch: "Watch replay",
  shareRun: "Share",
  post: "Post",
  answer: (name: string) => `Answer ${name}`,
  answerAll: "Answer them",
  /** For a narrow screen. */
  answerShort: "Answer",

  meter: "FPS meter",
  fillScreen: "Full screen",
  settings: "Settings",
  pause: "Pause",
};
