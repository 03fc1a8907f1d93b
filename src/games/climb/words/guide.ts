export const guideWords = {
  intro:
    "The penguin bounces by itself. Steer it up, and leave by one side to enter by the other. Keep moving, or the mist rises.",
  steer: { action: "Steer", screen: "Hold a side, or tilt", gamepad: "Stick" },
  throw: { action: "Throw", screen: "Snowball button" },
  feather: { action: "Feather jump", screen: "Arrows button" },
  twoPlayers: { action: "Two players", screen: "A half each", keys: "A set each", gamepad: "One each" },
  fish: { name: "Fish", line: "Take every one in a level for a star." },
};
