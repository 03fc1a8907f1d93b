export const recordingWords = {
  /** Takes the place of a name on a run that has none. */
  goldGhost: "Gold ghost",
  unnamed: "A friend",
};
