/** Counts the things that each address holds, such as connections or rooms. */
export class Tally<Thing> {
  private readonly holders: Map<Thing, string> = new Map();
  private readonly counts: Map<string, number> = new Map();

  of(address: string): number {
    return this.counts.get(address) ?? 0;
  }

  add(thing: Thing, address: string): void {
    this.holders.set(thing, address);
    this.counts.set(address, this.of(address) + 1);
  }

  remove(thing: Thing): void {
    const address = this.holders.get(thing)!;
    this.holders.delete(thing);
    this.counts.set(address, this.of(address) - 1);
    if (this.of(address) === 0) this.counts.delete(address);
  }
}
