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
  goOn: "Go on",
  rematch: "Rematch",
  menu: "Menu",
  shelf: "Shelf",
  map: "Map",
  edit: "Edit",

  miss: "The miss",
  practise: "Practise",
  watch: "Watch replay",
  watchShort: "Replay",
  shareRun: "Share",
  answer: (name: string) => `Answer ${name}`,
  answerAll: "Answer them",
  answerShort: "Answer",

  meter: "FPS meter",
  meterShort: "FPS",
  fillScreen: "Full screen",
  settings: "Settings",
  pause: "Pause",
};
