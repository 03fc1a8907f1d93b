/** SVG paths of lines, in a square of 24, for buttons that appear in more than one place. */
export const ICONS = {
  pause: "M8.5 6v12M15.5 6v12",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  fillScreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
};
