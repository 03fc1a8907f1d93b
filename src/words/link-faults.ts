/** Why a link cannot be opened. */
export const linkFaultWords = {
  short: "This link is cut short. Ask for it again, in full.",
  damaged: "This link is damaged. Ask for it again.",
  newer: "This link is from a newer IceJump. Reload the page to update, and open it again.",
  otherGame: "This link is for a game that this copy of IceJump does not have.",
  long: "This link holds more than two hours of play, which is the limit.",
  large: (characters: number, megabytes: number) =>
    `This link is too large: the limit is ${characters.toLocaleString("en")} characters, and ${megabytes} MB once unpacked.`,
};
