import type { Face } from "../../scene/figures";
import { signal, type Signal } from "@preact/signals";
import type { GuideEntry } from "../../games/definition";
import type { GameId } from "../../games/list";
import type { Pictures } from "../../scene/pictures";
import type { Theme } from "../../scene/theme";
import type { Zone } from "../../simulation/zones";
import type { Costume } from "../picker/game-picker";
import type { Services } from "../services";

type Draw = (pictures: Pictures, theme: Theme) => Promise<string>;

/**
 * The menus' pictures, in the theme that is showing. Each method gives a picture's address, or undefined until it has
 * been drawn. A component that asked is then drawn again.
 */
export class MenuPictures {
  private readonly addresses: Map<string, Signal<string | undefined>> = new Map();
  /** All callers wait for this one promise, so that pictures are drawn in the order in which they were asked for. */
  private painter: Promise<Pictures> | undefined;

  constructor(private readonly services: Pick<Services, "picker" | "renderer">) {}

  /** `trim` crops it to its content. */
  thing(game: GameId, { id, draw }: GuideEntry, trim: boolean = false): string | undefined {
    return this.get([game, id, trim], (pictures, theme) => pictures.thing(theme, draw, { trim }));
  }

  /** A theme dresses a character too. */
  figure({ character, outfit }: Costume, trim: boolean = false, themeId?: string): string | undefined {
    const { picker } = this.services;
    return this.get([character, outfit, trim, themeId], (pictures, theme) =>
      pictures.figure(theme, picker.lookOf({ character, outfit }, themeId).model, { trim }),
    );
  }

  /** A character with a face, cropped to its content. */
  face(costume: Costume, face?: Face): string | undefined {
    const { model } = this.services.picker.lookOf(costume);
    return this.get([costume.character, costume.outfit, "face", face], (pictures, theme) =>
      pictures.figure(theme, model, { trim: true, face }),
    );
  }

  landscape(zone: Zone, boss: string): string | undefined {
    const { body } = this.services.picker.characterOf(boss);
    return this.get([zone, boss], (pictures, theme) => pictures.landscape(theme, zone, body));
  }

  /** For a picture outside any component. It rejects if the picture cannot be drawn. */
  async draw(draw: Draw): Promise<string> {
    const { theme } = this.services.picker.loaded;
    this.painter ??= import("../../scene/pictures").then(
      ({ createPictures }) => createPictures(this.services.renderer),
      (error) => {
        this.painter = undefined;
        throw error;
      },
    );
    return draw(await this.painter, theme);
  }

  private get(what: unknown[], draw: Draw): string | undefined {
    const key = JSON.stringify([this.services.picker.loaded.themeId, ...what]);
    if (!this.addresses.has(key)) {
      const address = signal<string | undefined>();
      this.addresses.set(key, address);
      // A menu works without its pictures, and asks again when it is next drawn.
      this.draw(draw).then(
        (drawn) => (address.value = drawn),
        () => this.addresses.delete(key),
      );
    }
    return this.addresses.get(key)!.value;
  }
}

/** For a CSS variable or property. */
export function cssImage(address: string | undefined): string {
  return address ? `url(${address})` : "none";
}
