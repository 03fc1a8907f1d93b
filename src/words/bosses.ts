import { plural } from "./plural";

const counted = (one: string, other: string) => (count: number) => plural(count, one, `${count} ${other}`);

/** For each boss: its name, how to hurt it, and the feat that counts its hardest hit. */
export const bossWords = {
  walrus: {
    name: "The Walrus",
    hint: "Land in the middle to kick a block back",
    feat: counted("A rally of three", "rallies of three"),
  },
  yeti: {
    name: "The Yeti",
    hint: "Jump over the spikes. Land on the white ball",
    feat: counted("Let a white ball grow, then kick it", "white balls let grow, then kicked"),
  },
  narwhal: {
    name: "The Narwhal",
    hint: "Catch a fish to lure him out. Land on his back",
    feat: counted("A landing on his blowhole", "landings on his blowhole"),
  },
  hare: {
    name: "The Hare",
    hint: "Dive onto the hat that she hides in",
    feat: counted("The right hat three times in a row", "times three right hats in a row"),
  },
  bear: {
    name: "The Polar Bear",
    hint: "Land on the flags to bend the tower back",
    feat: counted("A blow with all three flags", "blows with all three flags"),
  },
  owl: {
    name: "The Owl",
    hint: "Eyes open: stay down. Eyes shut: jump into her",
    feat: counted("A hit in the middle of her belly", "hits in the middle of her belly"),
  },
  puffin: {
    name: "The Puffin",
    hint: "Lure her dive into a ledge, then land on her",
    feat: counted("A stomp while she sees stars", "stomps while she sees stars"),
  },
  fox: {
    name: "The Fox",
    hint: "Throw into the blue whirl as he walks under its twin",
    feat: counted("A snowball right on his head", "snowballs right on his head"),
  },
  mammoth: {
    name: "The Mammoth",
    hint: "Ride the beam, step out in time, and land on him",
    feat: counted("A leap from the top of the beam", "leaps from the top of the beam"),
  },
};
