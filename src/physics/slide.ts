import type { Body, Solid } from "./body";
import { createContact, sweep, type Contact } from "./sweep";
import { addScaled, dot, vector, type Vector } from "./vector";

/** A body stops this far short of a surface, so that it never catches on the seam between two solids. */
export const SKIN = 1e-6;

/** Each contact takes away one axis of motion, so a step has at most two. */
const MAX_CONTACTS = 2;
const STILL: Readonly<Vector> = vector();

/** A list that keeps its items from tick to tick: only the first `count` are in use. */
export interface Pool<Item> {
  items: Item[];
  count: number;
}

export function createContacts(): Pool<Contact> {
  return { items: Array.from({ length: MAX_CONTACTS }, createContact), count: 0 };
}

/** Moves a body at `travel` among fixed solids, along whatever it meets, and lists those meetings in `contacts`. */
export function slide(body: Body, travel: Vector, seconds: number, solids: Pool<Solid>, contacts: Pool<Contact>): void {
  let elapsed = 0;
  for (contacts.count = 0; contacts.count < MAX_CONTACTS; contacts.count++) {
    const contact = contacts.items[contacts.count]!;
    if (!firstContact(body, travel, seconds - elapsed, solids, contact)) {
      addScaled(body, travel, seconds - elapsed);
      return;
    }
    // Stopping early on the swept path, unlike stepping off along the normal, cannot end inside another solid.
    const free = Math.max(0, contact.time + SKIN / dot(travel, contact.normal));
    addScaled(body, travel, free);
    contact.time += elapsed;
    elapsed += free;
    removeInto(travel, contact.normal);
    removeInto(body.velocity, contact.normal);
  }
}

function firstContact(body: Body, travel: Vector, seconds: number, solids: Pool<Solid>, contact: Contact): boolean {
  let found = false;
  for (let i = 0; i < solids.count; i++) {
    if (sweep(body, travel, solids.items[i]!, STILL, found ? contact.time : seconds, contact)) found = true;
  }
  return found;
}

/** Takes away only the part of a velocity that points into a surface, so a second contact cannot over-correct. */
function removeInto(velocity: Vector, normal: Vector): void {
  addScaled(velocity, normal, Math.max(0, -dot(velocity, normal)));
}
