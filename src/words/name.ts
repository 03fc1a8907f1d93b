export const words = {
  explanation: "It is shown with your links, in rooms, and on the boards.",
  save: "Save",
  saving: "Saving…",
  kept: (reason: string, name: string) => `Your name is still “${name}”. ${reason}`,
};
