// Words that several menus use.

export const words = {
  done: "Done",
  cancel: "Cancel",
  play: "Play",
  watch: "Watch",
  race: "Race",
  remix: "Remix",
  board: "Board",
  boards: "Boards",
  shareLink: "Share link",
  shortLink: "Short link",
  publish: "Publish",
  link: "Link",
  yourName: "Your name",
  changeName: "Change name",
  post: "Post",
  reload: "Reload",
  withAssist: (text: string) => `${text} (with assist)`,
  linkCopied: "The link is copied.",
  copyByHand: "This page may not use the clipboard. Copy the link from the box.",
};
