export const words = {
  name: "Flutter",
  intro: "The penguin flies from wall to wall. Flap to meet each wall on its golden pad.",
  flap: { action: "Flap", screen: "Tap or click" },
  pad: { name: "Pad", line: "Touch it to score. Each is smaller than the last." },
  tooHigh: "Over the pad",
  tooLow: "Under the pad",
};
