export const progressWords = {
  storage: {
    blocked: "This browser is not letting IceJump save, so scores will not be kept.",
    damaged: "Part of your save could not be read. It has been set aside, not erased.",
    newer:
      "Your save is from a newer IceJump and is left as it is. Reload to update; until then scores will not be kept.",
  },
  missions: {
    runs: (count: number) => `Play ${count} runs`,
    fish: (count: number) => `Catch ${count} fish`,
  },
  characters: {
    penguin: "Penguin",
    puffin: "Puffin",
    seal: "Seal pup",
    hare: "Arctic hare",
    fox: "Arctic fox",
    owl: "Snowy owl",
    bear: "Polar bear",
    walrus: "Walrus",
    reindeer: "Reindeer",
    narwhal: "Narwhal",
    mammoth: "Mammoth",
    yeti: "Yeti",
  },
  fishToBuy: (character: string) => `Fish to buy the ${character}`,
};
