import type { Placed } from "../../online/ranking";
import { button } from "../dialogs/dialog";
import { element } from "../dom";
import { formatSeconds, ordinal, setText } from "./parts";

const LEADERS_SHOWN = { player: 5, screen: 10 };

interface LiveRow {
  name: string;
  score: number;
  isOut: boolean;
  isOwn: boolean;
}

export interface RoundState {
  rows: readonly Placed<LiveRow>[];
  secondsLeft: number;
  /** The player's own run is over, or they have none. */
  isWatching: boolean;
  trouble: string;
}

/** What lies over a round: the player's place and the time in a corner and, for whoever watches, the standings. */
export class RoundPanel {
  private readonly place: HTMLElement = element("b", {});
  private readonly time: HTMLElement = element("span", {});
  private readonly trouble: HTMLElement = element("p", { role: "status", className: "trouble" });
  private readonly leaders: HTMLElement = element("ol", { ariaLabel: "Standings" });
  private readonly heading: HTMLElement;
  private readonly root: HTMLElement;
  private listed: string = "";

  constructor(
    code: string,
    title: string,
    private readonly isScreen: boolean,
    leave: () => void,
  ) {
    const words = element("p", {}, element("b", { className: "code" }, code), element("span", {}, title));
    this.heading = element("div", { className: "heading" }, button("Leave", leave), words);
    const clock = element("p", { className: "clock" }, this.place, this.time);
    this.root = element("div", { id: "round", className: isScreen ? "big" : "" }, this.heading, clock);
    this.root.append(this.trouble, this.leaders);
    document.querySelector("main")!.append(this.root);
  }

  show({ rows, secondsLeft, isWatching, trouble }: RoundState): void {
    const own = rows.find(({ isOwn }) => isOwn);
    setText(this.place, own ? `${ordinal(own.place)} of ${rows.length}` : "");
    setText(this.time, formatSeconds(secondsLeft));
    setText(this.trouble, trouble);
    if (this.heading.hidden === isWatching) this.heading.hidden = this.leaders.hidden = !isWatching;
    if (!isWatching) return;

    const shown = rows.filter((row, i) => row.isOwn || i < LEADERS_SHOWN[this.isScreen ? "screen" : "player"]);
    if (this.listed === (this.listed = JSON.stringify(shown))) return;
    const items = shown.map(({ place, name, score, isOut, isOwn }) =>
      element(
        "li",
        { className: isOut ? "out" : "", ariaCurrent: isOwn ? "true" : null },
        element("b", {}, String(place)),
        element("bdi", {}, name),
        element("span", {}, isOut ? `${score}, out` : String(score)),
      ),
    );
    this.leaders.replaceChildren(...items);
  }

  remove(): void {
    this.root.remove();
  }
}
