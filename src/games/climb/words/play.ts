/** What is said during and after a run. */
export const playWords = {
  controls: { arrows: "arrows", twoKeys: (left: string, right: string) => `${left} and ${right}` },
  steer: {
    stick: "Steer with the stick",
    keys: (left: string, right: string) => `Steer with ${left} and ${right}`,
    tilt: "Tilt to steer",
    touch: "Hold a side to steer",
  },
  throw: { touch: "Tap the snowball", mouse: "Click the snowball", button: (name: string) => `Press ${name} to throw` },
  feather: {
    touch: "Tap the arrows to jump",
    mouse: "Click the arrows to jump",
    button: (name: string) => `Press ${name} to jump`,
  },
  edges: "The sides join up",
  mist: "The mist is rising!",
  callouts: { feather: "One jump in the air!", balloon: "Catch up!", rescue: "Rescued!" },
  milestone: (metres: number | string) => `${metres} metres!`,
  combo: (count: number | string) => `Combo ×${count}`,
  /** The labels of the buttons on the screen, for player 1 and player 2. */
  buttons: { feather: ["Feather jump", "Player 2: feather jump"], throw: ["Throw", "Player 2: throw"] },
  fall: {
    advice: "No wings for that! Steer onto a platform",
    lostFirst: (player: number) => `Player ${player} fell first`,
  },
  finished: "All the way to the top",
  finishedFirst: (player: number) => `Player ${player} finished first`,
  bothFinished: "Both finished at the same moment",
  fight: { struck: "Steer clear of the pink line", swallowed: "Step out of the beam sooner" },
  bothLost: "Both went out at the same moment",
};
