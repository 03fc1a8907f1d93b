/** The choices of a field in the editor that is either on or off. */
export const choiceWords = { no: "no", yes: "yes" };
