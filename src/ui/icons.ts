/** SVG paths of lines, in a square of 24, for buttons that appear in more than one place. */
export const ICONS = {
  pause: "M8.5 6v12M15.5 6v12",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  eye: "M2 12q10-14 20 0-10 14-20 0M12 10a2 2 0 1 0 .01 0",
  send: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM13 7l4 4",
  fillScreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
};
