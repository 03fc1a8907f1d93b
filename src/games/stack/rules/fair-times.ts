/** What a fair block gives the player, in milliseconds. `centreMargin` is needed only up to block `marginUntil`. */
export const FAIR = { reaction: 250, window: 120, firstWindow: 350, centreMargin: 100, marginUntil: 50 };
