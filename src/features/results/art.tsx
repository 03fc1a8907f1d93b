import type { JSX } from "preact";
import "./art.css";

// Small pictures of the results and of the goals. Each is drawn in a square of 24.

export const SHAPES = {
  star: "m12 1.5 3.2 6.7 7.3 1-5.3 5.1 1.3 7.3-6.5-3.5-6.5 3.5 1.3-7.3L1.5 9.2l7.3-1z",
  fish: "M23 12q-7.5-11-15-2.5L1.5 5.5v13L8 14.5Q15.5 23 23 12zM17.5 10.5v.1",
  peak: "M1.5 20.5 9.5 4l4.5 8.5 2.5-3.5 6 11.5z",
  clock: "M12 2.5a9.5 9.5 0 1 0 .01 0zM12 7v5.5l3.5 2",
  balloon: "M12 1.5c-10 0-9 13 0 16 9-3 10-16 0-16zM12 17.5V23",
  hand: "M9 14V3.5a2 2 0 0 1 4 0V9l6 1.3q2 .5 2 2.7 0 6-2.5 9.5h-9L3.5 15q-1-3 2.5-2.5z",
  tick: "m5 12.5 5 5 9-11",
  cross: "m6.5 6.5 11 11m0-11-11 11",
};

export type ArtName = keyof typeof SHAPES;

/** Its colours come from CSS, by its class. */
export function Art({ name }: { name: ArtName }): JSX.Element {
  return (
    <svg class={`art art-${name}`} viewBox="0 0 24 24" aria-hidden>
      <path d={SHAPES[name]} />
    </svg>
  );
}

/** What is stamped on each medal: a snowflake, and then one, two and three stars, and a diamond. */
const STAMPS = [
  [],
  [[24, 1]],
  [
    [17.5, 0.62],
    [30.5, 0.62],
  ],
  [
    [14.5, 0.48],
    [33.5, 0.48],
    [24, 0.7],
  ],
] as const;
const SNOWFLAKE = "M24 25v20m-8.7-15 17.4 10m0-10L15.3 40";
const DIAMOND = "M17.5 27h13l5.5 6.5L24 47 12 33.5zM12 33.5h24M20 33.5 24 47l4-13.5";

/** `tier` runs from 0 for the plainest to 4. */
export function Medal({ tier }: { tier: number }): JSX.Element {
  const stars = STAMPS[tier];
  return (
    <svg class={`medal tier-${tier}`} viewBox="0 0 48 56" aria-hidden>
      <path class="ribbon" d="M9 1.5h11L24 10l4-8.5h11L29 21H19z" />
      <circle cx="24" cy="35" r="19" />
      <circle class="inner" cx="24" cy="35" r="15" />
      {tier === 0 && <path class="line" d={SNOWFLAKE} />}
      {!stars && <path class="stamp" d={DIAMOND} />}
      {stars?.map(([x, size]) => (
        <path class="stamp" d={SHAPES.star} transform={`translate(${x} 35) scale(${size}) translate(-12 -12)`} />
      ))}
    </svg>
  );
}
