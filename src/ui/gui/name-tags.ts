import { MOST_OPPONENTS_DRAWN, type Opponent } from "../../activity/opponent";
import { clamp } from "../../physics/scalar";
import { CameraRig } from "../../scene/camera";
import type { GameView } from "../../scene/game-view";
import { times } from "../../scene/geometry";
import { CharacterView } from "../../scene/character-view";
import { Layout } from "../layout";
import { fontSizes, GlyphAtlas } from "./glyph-atlas";
import { words } from "../../words/play";
import { Label } from "./label";
import { scoreOf } from "../../simulation/ranking";

/** A tag stands this far above the feet, in world units. */
const TAG_HEIGHT = 1.8;

/** The box around the player that no tag may enter, in world units. It leaves room for a tag's own height. */
const BODY = { width: 1.2, height: 1.6 };

/** Each opponent's name and score, above its head. One that would cover the player fades out. */
export class NameTags {
  private readonly tags: { label: Label; x: number; y: number }[];

  constructor(
    atlas: GlyphAtlas,
    private readonly camera: CameraRig,
    private readonly layout: Layout,
  ) {
    this.tags = times(MOST_OPPONENTS_DRAWN, () => ({
      label: atlas.label("small", [words.ownGhost, " 0000000"]),
      x: 0,
      y: 0,
    }));
  }

  draw(
    opponents: readonly Opponent[],
    { opponents: characters, players }: GameView,
    shown: boolean,
    isPlayerThere: boolean,
    seconds: number,
  ): void {
    const { camera, tags } = this;
    for (let slot = 0; slot < tags.length; slot++) {
      const tag = tags[slot]!;
      let index = shown ? opponents.length - 1 : -1;
      while (index >= 0 && opponents[index]!.slot !== slot) index--;
      if (index >= 0) {
        const character = characters[index]!;
        tag.label.write(scoreOf(opponents[index]!.player), opponents[index]!.tag);
        const margin = tag.label.width / 2 + 4;
        tag.x = clamp(camera.pageX(character.x), margin, this.layout.stage.width - margin);
        tag.y = camera.pageY(character.y + TAG_HEIGHT * character.size);
        this.liftClear(slot);
      }
      const shows = index >= 0 && !(isPlayerThere && this.covers(slot, players[0]!));
      if (shows || tag.label.isVisible) tag.label.draw(shows, tag.x, tag.y, seconds);
    }
  }

  private covers(slot: number, { x, y }: CharacterView): boolean {
    const { camera } = this;
    const tag = this.tags[slot]!;
    const reach = tag.label.width / 2 + camera.pageX(x + BODY.width / 2) - camera.pageX(x);
    return (
      Math.abs(tag.x - camera.pageX(x)) < reach && tag.y < camera.pageY(y) && tag.y > camera.pageY(y + BODY.height)
    );
  }

  /** Moves a tag up until it covers none of those before it. */
  private liftClear(index: number): void {
    const tag = this.tags[index]!;
    const lineHeight = 1.25 * fontSizes(this.layout).small;
    for (let i = 0; i < index; i++) {
      const other = this.tags[i]!;
      const overlaps =
        other.label.isVisible &&
        Math.abs(other.y - tag.y) < lineHeight - 0.5 &&
        2 * Math.abs(other.x - tag.x) < other.label.width + tag.label.width + 8;
      if (!overlaps) continue;
      tag.y = other.y - lineHeight;
      i = -1;
    }
  }
}
