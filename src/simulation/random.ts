/** Mixes a 32-bit integer so that every bit of it changes about half of the result's. */
function mixBits(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return bits ^ (bits >>> 16);
}

export function hashText(text: string): number {
  let hash = text.length;
  for (let i = 0; i < text.length; i++) hash = mixBits(hash + text.charCodeAt(i) + 1);
  return hash;
}

export type Random = () => number;

/** Numbers in [0, 1) that depend only on the seed and the index: nothing a player does shifts what comes later. */
export function randomFor(seed: number, index: number): Random {
  let counter = mixBits(seed ^ mixBits(index + 1));
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return (mixBits(counter) >>> 0) / 0x100000000;
  };
}

export function pickWeighted<Name>(names: readonly Name[], weight: (name: Name) => number, random: Random): Name {
  let left = random() * names.reduce((sum, name) => sum + weight(name), 0);
  return names.find((name) => (left -= weight(name)) < 0) ?? names[0]!;
}
