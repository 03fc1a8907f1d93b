const clock = (seconds: number): string => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export const words = {
  title: "Clip",
  moment: "Moment",
  from: (seconds: number) => `From ${clock(seconds)}`,
  preview: "The clip, as it is being made",
  video: "The clip",
  making: "Making the clip…",
  ready: "The clip is ready.",
  silent: "The clip is ready. It is silent, because this browser cannot encode sound.",
  failed: "This browser could not make the clip. You can still send the picture.",
  noEncoder: "This browser cannot make videos. You can send the picture of your run instead.",
  notSecure:
    "A browser makes videos only on a page that has an https address. You can send the picture of your run instead.",
  shareClip: "Share clip",
  saveClip: "Save clip",

  /** On a card and at the end of a clip. */
  invitation: "Can you beat it?",
  assisted: "with assist",
  tuned: "own tuning",
};
