import { describeDistance } from "../../games/distances";
import type { Callout } from "../../games/definition";
import { PRESENTATIONS } from "../../games/presentations";
import { oneLine } from "../../recording/recording";
import { GOLD, INK } from "../../scene/effects";
import { resultOf } from "../../simulation/ranking";
import type { Run } from "../../simulation/run";
import { isTuned } from "../../simulation/setup";
import { byId } from "../../ui/dom";
import { siteAddress } from "../../ui/site";
import { words } from "../../words/clips";
import { describeWinner } from "../results/summary";
import { createPen, drawStar, write, type Pen } from "./pen";
import type { Subject } from "./subject";

// The words and the logo over a card or a clip. Sizes are in hundredths of the picture's width.

const UNWON_STAR = "#6c84c0";
const HARM = "#ff0a6c";
const LOGO = { width: 24, ratio: 500 / 660 };

/** Paints the words for one run, on pictures of one size. */
export class Captions {
  private readonly unit: number;
  /** The logo is vector art, which is too slow to paint in every frame. */
  private readonly logo: Pen;

  /** `top` and `bottom` are the heights, in pixels, between which words may stand. */
  constructor(
    private readonly pen: Pen,
    private readonly subject: Subject,
    private readonly top: number,
    private readonly bottom: number,
  ) {
    this.unit = pen.canvas.width / 100;
    const width = Math.round(LOGO.width * this.unit);
    this.logo = createPen(width, Math.round(width * LOGO.ratio));
    this.logo.drawImage(byId<HTMLImageElement>("logo-picture"), 0, 0, width, this.logo.canvas.height);
  }

  /** Over the run as it plays: its score or its boss's health, and what the game calls out. */
  paintPlay({ players }: Run, callout: Callout | null): void {
    const { fight } = players[0]!;
    if (fight && players.length === 1) this.paintHealth(fight.health / fight.phaseStarts[0]!);
    else this.line(players.map(({ score }) => score).join(" : "), 9, 17);
    if (callout) this.line(callout.words, 22, 7.5, callout.bright ? GOLD : undefined);
    this.pen.drawImage(this.logo.canvas, 3 * this.unit, this.top, 17 * this.unit, 17 * this.unit * LOGO.ratio);
  }

  /** Over the run at its proudest: who played it, what they reached, and where to play. `size` scales the result. */
  paintResult(name: string, size: number = 1): void {
    const { pen, unit, bottom, subject } = this;
    const { recording, timeline, end } = subject.replay;
    const { level, assist } = recording.setup;
    const { isFinished, stars, distance } = resultOf(timeline.rules, end);
    const isDuel = end.players.length > 1;
    this.line(oneLine(name), 3, 7);
    if (!level || isDuel) this.line(end.players.map(({ score }) => score).join(" : "), 17, 23 * size, GOLD);
    else if (isFinished) this.paintStars(stars, size);
    else this.line(describeDistance(subject.definition, level, distance!), 17, 15 * size, GOLD);

    const parts = [
      level ? oneLine(level.title) : PRESENTATIONS[recording.mode].name,
      isDuel && describeWinner(timeline.rules.winner(end)),
      assist && words.assisted,
      isTuned(recording.setup) && words.tuned,
    ];
    this.line(parts.filter(Boolean).join(" · "), 30, 5.5);

    const { width, height } = this.logo.canvas;
    this.shadeFrom(bottom - height - 4 * unit);
    pen.drawImage(this.logo.canvas, 4 * unit, bottom - height);
    const address = siteAddress().replace(/^\w+:\/\/(www\.)?|\/(index\.html)?$/g, "");
    const place = { x: (pen.canvas.width + width + 4 * unit) / 2, width: pen.canvas.width - width - 12 * unit };
    write(pen, words.invitation, { ...place, y: bottom - 12.5 * unit, size: 6.5 * unit, colour: GOLD });
    write(pen, address, { ...place, y: bottom - 5 * unit, size: 5 * unit });
  }

  private line(text: string, y: number, size: number, colour?: string): void {
    const { pen, unit, top } = this;
    write(pen, text, { x: 50 * unit, y: top + y * unit, size: size * unit, width: 90 * unit, colour });
  }

  /** Darkens the foot of the picture, so that nothing there competes with the address. */
  private shadeFrom(y: number): void {
    const { pen } = this;
    const { width, height } = pen.canvas;
    const shade = (pen.fillStyle = pen.createLinearGradient(0, y, 0, this.bottom));
    shade.addColorStop(0, `${INK}00`);
    shade.addColorStop(1, `${INK}a0`);
    pen.fillRect(0, y, width, height - y);
  }

  private paintStars(stars: number, size: number): void {
    const { pen, unit, top } = this;
    for (let i = 0; i < 3; i++)
      drawStar(pen, (50 + 19 * (i - 1)) * unit, top + 17.5 * unit, 8.5 * size * unit, i < stars ? GOLD : UNWON_STAR);
  }

  private paintHealth(share: number): void {
    const { pen, unit, top } = this;
    const bar = (colour: string, thickness: number, length: number): void => {
      Object.assign(pen, { strokeStyle: colour, lineWidth: thickness * unit, lineCap: "round" });
      pen.beginPath();
      pen.moveTo(27 * unit, top + 7 * unit);
      pen.lineTo((27 + 62 * length) * unit, top + 7 * unit);
      pen.stroke();
    };
    bar(INK, 5, 1);
    if (share > 0) bar(HARM, 3.2, share);
  }
}
