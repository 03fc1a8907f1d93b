import type { FrameTimes } from "../../scene/frame-times";
import type { Layout } from "../layout";
import type { Label } from "./label";
import type { GlyphAtlas } from "./glyph-atlas";

const REFRESH_SECONDS = 0.5;
const RECENT_MS = 2000;

/** The mean frame rate and the worst frame of the last two seconds. */
export class Meter {
  private readonly label: Label;
  private wait: number = 0;

  constructor(
    atlas: GlyphAtlas,
    private readonly layout: Layout,
    private readonly frames: FrameTimes,
  ) {
    this.label = atlas.label("small", ["000 fps · worst 0000 ms"], 0);
  }

  draw(shown: boolean, seconds: number): void {
    const { meter } = this.layout;
    if (shown && (this.wait -= seconds) <= 0) {
      this.wait = REFRESH_SECONDS;
      const { frames, total, worst } = this.frames.summary(RECENT_MS);
      const rate = Math.min(999, Math.round((1000 * frames) / total));
      if (frames > 0) this.label.write(`${rate} fps · worst ${Math.min(9999, Math.round(worst))} ms`);
    }
    this.label.draw(shown, meter.left, meter.top + meter.height / 2, seconds);
  }
}
