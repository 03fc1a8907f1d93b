import type { Owner } from "../../recording/recording";
import { element } from "../../ui/dom";
import type { Portrait } from "../../ui/online/results";
import type { App } from "../app";
import { drawModel, spritesOf } from "../pictures";

/** Gives a function that draws the characters of some players, each look only once. */
export function createPortraits(app: App): (owners: readonly Owner[]) => Portrait {
  const drawn = new Map<string, string>();
  const lookOf = ({ character, outfit }: Owner): string => `${character} ${outfit}`;

  function portrait(owner: Owner): HTMLElement {
    const picture = element("i", { className: "portrait" });
    picture.style.backgroundImage = drawn.get(lookOf(owner)) ?? "";
    return picture;
  }

  return (owners) => {
    const missing = [...new Map(owners.map((owner) => [lookOf(owner), owner]))].filter(([look]) => !drawn.has(look));
    // Taking a picture borrows the scene, which a round would notice.
    if (missing.length === 0 || app.flow.isInRound) return portrait;
    const draws = missing.map(([, owner]) => drawModel(app.picker.lookOf(owner).model));
    spritesOf(app, draws).forEach((sprite, i) => drawn.set(missing[i]![0], sprite));
    return portrait;
  };
}
