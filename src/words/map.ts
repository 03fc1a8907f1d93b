export const words = {
  title: (game: string) => `${game} levels`,
  stars: (count: number) => `${count} stars`,
  opensAt: (stars: number) => `Opens at ${stars} stars`,
  place: (number: number, title: string, stars: number, hasGold: boolean) =>
    `Level ${number}, ${title}: ${stars} of 3 stars${hasGold ? ", and gold" : ""}`,
  gold: "Beat the gold ghost",
  raceGold: "Race gold",
  finish: "Finish",
  fish: "Take every fish",
  noFish: "No fish here: it comes with the finish",
  won: "Won",
  notWon: "Not won",
};
