export const words = {
  title: "More",
  help: "How to play",
  zones: "Start at a zone",
  records: "Records",
  boards: "Boards",
  editor: "Make a level",
  settings: "Settings",
  fillScreen: "Full screen",
};
