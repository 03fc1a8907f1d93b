export const saveFileWords = {
  cannotExportNewer: "Your save is from a newer IceJump. Reload the page to update, and export it then.",
  notASave: (file: string) => `“${file}” is not an IceJump save.`,
  newer: (file: string) => `“${file}” is from a newer IceJump. Reload the page to update.`,
};
