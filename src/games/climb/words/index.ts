import { plural } from "../../../words/plural";

export const words = {
  name: "Climb",
  twists: ["Monsters", "Thin ice", "Blinkers", "Ferries", "Ledges", "Springs", "Whirls"],
  distance: (metres: number) => `${metres} m`,
  goals: {
    puffin: "Beat the Puffin",
    fox: "Beat the Fox",
    mammoth: "Beat the Mammoth",
    explorer: "Climb 300 metres",
    pirate: "Beat 10 monsters in Climb",
    antennae: "Take 5 flights in Climb",
  },
  missions: {
    height: (count: number) => `Go up ${count} metres`,
    monsters: (count: number) => `Beat ${count} monsters`,
    platforms: (count: number) => `Bounce on ${count} platforms`,
    flights: (count: number) => `Take ${count} flights`,
  },
  totals: {
    runs: (count: number) => plural(count, "run", "runs"),
    height: (count: number) => plural(count, "metre", "metres"),
    platforms: (count: number) => plural(count, "platform", "platforms"),
    monsters: (count: number) => plural(count, "monster", "monsters"),
    flights: (count: number) => plural(count, "flight", "flights"),
  },
};
