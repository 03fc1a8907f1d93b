import type { BuiltInLevel, LevelWorld } from "../../games/levels";
import { starsIn } from "../../progress/characters";
import type { Save } from "../../progress/save";
import { countStars, STARS } from "../../simulation/level";
import type { GameId } from "../../games/list";
import { element, polyline } from "../dom";
import type { OpenBoard } from "../online/boards";
import { GAME_NAMES } from "../words";
import { button, showDialog } from "./dialog";
import "./map.css";

export interface MapParts {
  mode: GameId;
  worlds: readonly LevelWorld[];
  /** The CSS image of the character, who stands at the chosen level. */
  marker: string;
  save: Save;
  /** The id of the level to show, if not the first that is unfinished. */
  at: string | null;
  drawLandscape(world: LevelWorld): HTMLElement;
  describeFeat(level: BuiltInLevel): string;
  play(level: BuiltInLevel): unknown;
  remix(level: BuiltInLevel): unknown;
  openBoard: OpenBoard | null;
}

/** In per cent of a world's picture: a path that winds up from the bottom left to its boss. */
function placeOf(index: number, count: number): [x: number, y: number] {
  if (index === count - 1) return [60, 22];
  const [row, column] = [Math.floor(index / 3), index % 3];
  return [20 + 30 * (row % 2 ? 2 - column : column), 88 - 21.5 * row - 3.5 * column];
}

function starRow(stars: number): HTMLElement {
  const marks = Object.values(STARS).map((bit) => element("i", { className: stars & bit ? "won" : "" }));
  return element("span", { className: "stars" }, ...marks);
}

/** The worlds of one game, the first at the bottom, and a card for the level that is chosen. */
export function showMap(parts: MapParts): void {
  const { mode, worlds, marker, save, at, drawLandscape, describeFeat, play, remix, openBoard } = parts;
  const total = starsIn(save, mode);
  const card = element("footer", {});
  const places = new Map<BuiltInLevel, HTMLButtonElement>();
  const starsOf = ({ id }: BuiltInLevel): number => save.stars[id] ?? 0;

  function choose(chosen: BuiltInLevel): void {
    for (const [each, place] of places) place.ariaPressed = String(each === chosen);
    const tasks = { finish: "Finish", fish: "Take every fish", feat: describeFeat(chosen) };
    const items = (["finish", "fish", "feat"] as const).map((star) => {
      const isWon = (starsOf(chosen) & STARS[star]) !== 0;
      return element(
        "li",
        {},
        element("i", { className: isWon ? "won" : "", role: "img", ariaLabel: isWon ? "Won" : "Not won" }),
        tasks[star],
      );
    });
    card.replaceChildren(
      element("h3", {}, `${chosen.number}. ${chosen.level.title}`),
      element("p", {}, chosen.level.idea ?? ""),
      element("ul", { className: "stars" }, ...items),
      element(
        "div",
        { className: "actions" },
        button("Remix", () => remix(chosen)),
        ...(openBoard ? [button("Board", () => openBoard(chosen.level))] : []),
        button("Play", () => play(chosen), { className: "primary" }),
      ),
    );
  }

  const sections = worlds.map(({ name, starsToOpen, levels }) => {
    const isOpen = total >= starsToOpen;
    const buttons = levels.map((each, index) => {
      const ariaLabel = `Level ${each.number}, ${each.level.title}: ${countStars(starsOf(each))} of 3 stars`;
      // A second press plays it.
      const place = button(String(each.number), () => (place.ariaPressed === "true" ? play : choose)(each), {
        ariaLabel,
        disabled: !isOpen,
      });
      const [x, y] = placeOf(index, levels.length);
      Object.assign(place.style, { left: `${x}%`, top: `${y}%` });
      place.classList.toggle("finished", starsOf(each) > 0);
      if (isOpen) place.append(starRow(starsOf(each)));
      if (isOpen) places.set(each, place);
      return place;
    });
    const title = element("h3", {}, name, isOpen ? "" : element("small", {}, `Opens at ${starsToOpen} stars`));
    const path = polyline(
      "0 0 100 100",
      levels.map((_, index) => placeOf(index, levels.length)),
    );
    return element("section", { className: isOpen ? "" : "closed" }, path, title, ...buttons);
  });

  const open = [...places.keys()];
  const first = open.find(({ id }) => id === at) ?? open.find((each) => starsOf(each) === 0) ?? open.at(-1)!;
  const dialog = showDialog(`${GAME_NAMES[mode]} levels`, "map", ...sections);
  const count = element(
    "span",
    { className: "stars", role: "img", ariaLabel: `${total} stars` },
    element("i", { className: "won" }),
    String(total),
  );
  dialog.querySelector("h2")!.after(count);
  dialog.append(card);
  dialog.style.setProperty("--marker", marker);
  choose(first);
  places.get(first)!.focus();
  places.get(first)!.scrollIntoView({ block: "center" });

  // A picture can take a weak GPU a tenth of a second, so each has a task of its own, the nearest first.
  const shown = worlds.findIndex(({ levels }) => levels.includes(first));
  const waiting = [...worlds.keys()].toSorted((a, b) => Math.abs(b - shown) - Math.abs(a - shown));
  function drawNext(): void {
    const i = waiting.pop();
    if (i === undefined || !dialog.open) return;
    sections[i]!.prepend(drawLandscape(worlds[i]!));
    setTimeout(drawNext);
  }
  drawNext();
}
