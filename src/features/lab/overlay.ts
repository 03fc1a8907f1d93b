import { mean, type FrameTimes } from "../../scene/frame-times";
import type { Label } from "../../ui/gui/label";
import type { GlyphAtlas } from "../../ui/gui/glyph-atlas";
import type { Layout } from "../../ui/layout";
import { rgba } from "../../scene/paint";
import type { Renderer } from "../../scene/renderer";
import type { Lines } from "./lines";

const REFRESH_SECONDS = 0.5;
const GRAPH = { frames: 60, bar: 2, height: 32, topMs: 50 };
const LINE_HEIGHT = 17;
const COLOURS = { back: rgba("#182456c0"), good: rgba("#5fe0b0"), late: rgba("#ff6b7a"), mark: rgba("#ffffff90") };
const SAMPLES = ["0% low 000 fps", "rules 00.00 ms", "drawing 00.00 ms", "00 calls · 0000×0000"];

/** What the lab adds under the FPS meter: a graph of frame times, and where the time goes. */
export class Overlay {
  /** Milliseconds of script since the last refresh, and the frames that they were spent on. */
  readonly spent = { rules: 0, drawing: 0, frames: 0 };
  private readonly labels: Label[];
  private wait: number = 0;

  constructor(
    atlas: GlyphAtlas,
    private readonly lines: Lines,
    private readonly parts: { layout: Layout; frames: FrameTimes; renderer: Renderer },
  ) {
    this.labels = SAMPLES.map((sample) => atlas.label("small", [sample], 0));
  }

  draw(shown: boolean, seconds: number): void {
    const { meter } = this.parts.layout;
    const [left, base] = [meter.left - meter.height + 2, meter.top + meter.height + 12 + GRAPH.height];
    if (shown && (this.wait -= seconds) <= 0) this.refresh();
    this.labels.forEach((label, i) =>
      label.draw(shown, left, base + (i + 0.7) * LINE_HEIGHT * Math.max(1, meter.height / 46), seconds),
    );
    if (!shown) return;

    const { lines } = this;
    const right = left + GRAPH.frames * GRAPH.bar;
    const heightOf = (milliseconds: number): number => GRAPH.height * Math.min(1, milliseconds / GRAPH.topMs);
    lines.add(left, base - GRAPH.height / 2, right, base - GRAPH.height / 2, GRAPH.height, COLOURS.back);
    this.parts.frames
      .recent(Infinity)
      .slice(0, GRAPH.frames)
      .forEach((length, i) => {
        const x = right - (i + 0.5) * GRAPH.bar;
        lines.add(x, base, x, base - heightOf(length), GRAPH.bar, length > 20 ? COLOURS.late : COLOURS.good);
      });
    lines.add(left, base - heightOf(1000 / 60), right, base - heightOf(1000 / 60), 1, COLOURS.mark);
  }

  private refresh(): void {
    const { spent } = this;
    const { frames, renderer } = this.parts;
    const slowest = frames.recent(Infinity).sort((a, b) => b - a);
    if (spent.frames === 0 || slowest.length === 0) return;
    const each = (total: number): string => Math.min(99, total / spent.frames).toFixed(2);
    const lines = [
      `1% low ${Math.min(999, Math.round(1000 / mean(slowest.slice(0, Math.ceil(slowest.length / 100)))))} fps`,
      `rules ${each(spent.rules)} ms`,
      `drawing ${each(spent.drawing)} ms`,
      `${renderer.scene.getActiveMeshes().length} calls · ${renderer.engine.getRenderWidth()}×${renderer.engine.getRenderHeight()}`,
    ];
    this.labels.forEach((label, i) => label.write(lines[i]!));
    Object.assign(spent, { rules: 0, drawing: 0, frames: 0 });
    this.wait = REFRESH_SECONDS;
  }
}
