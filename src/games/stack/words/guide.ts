export const guideWords = {
  intro: "Jump as a block slides in, and land on top of it. The golden arrow shows that you still have your jump.",
  jump: { action: "Jump", screen: "Tap or click" },
  twoPlayers: { action: "Two players", screen: "A half each", gamepad: "One each" },
  /** Whatever is not a kind of block or obstacle. Those are in ../kinds.ts. */
  entries: {
    lean: { name: "Lean", line: "Crooked landings narrow the next blocks. Perfects straighten it." },
    boost: { name: "Boost", line: "Five perfects in a row earn free blocks." },
    fish: { name: "Fish", line: "Jump early or late to land on it. Fill the row beside the tower for a shield." },
    shield: { name: "Shield", line: "Takes one hit for you." },
    gust: { name: "Gust", line: "Blows your jump aside." },
    fog: { name: "Fog", line: "Follow the shadow, or jump on the fourth beep." },
    volley: { name: "Volley", line: "Several in a rhythm. Land, and jump again a moment later." },
    lowGravity: { name: "Low gravity", line: "A slow jump. Go early." },
  },
};
