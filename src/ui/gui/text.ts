import { Control } from "@babylonjs/gui/2D/controls/control.pure";
import { TextBlock } from "@babylonjs/gui/2D/controls/textBlock.pure";
import type { Rect } from "../../scene/camera";

const WEIGHT = "600";
let family = "sans-serif";

/**
 * Resolves once our font can be drawn. Until then the GUI asks for another one by name,
 * because Babylon measures each font once and would keep the fallback's measurements.
 */
export async function loadFont(): Promise<void> {
  await document.fonts.load(`${WEIGHT} 1em Fredoka`);
  family = "Fredoka";
}

export function font(size: number): string {
  return `${WEIGHT} ${size}px ${family}`;
}

/** Puts a control in a box of its texture, in the texture's pixels. */
function placed<Kind extends Control>(control: Kind, { left, top, width, height }: Rect): Kind {
  control.horizontalAlignment = Control.HORIZONTAL_ALIGNMENT_LEFT;
  control.verticalAlignment = Control.VERTICAL_ALIGNMENT_TOP;
  // Nothing reaches beyond its box, and clipping is the slowest part of painting a control.
  control.clipChildren = control.clipContent = false;
  return Object.assign(control, { leftInPixels: left, topInPixels: top, widthInPixels: width, heightInPixels: height });
}

export function text(words: string, box: Rect, size: number, style: Partial<TextBlock>): TextBlock {
  return Object.assign(
    placed(new TextBlock(undefined, words), box),
    { fontFamily: family, fontWeight: WEIGHT, fontSizeInPixels: size },
    style,
  );
}

/** Babylon's `Image`, with its loading, sprite sheets and nine-patches, would be a hundredth of the download. */
export function picture(image: HTMLImageElement, box: Rect): Control {
  const control = placed(new Control(), box);
  control.onAfterDrawObservable.add(({ host }) =>
    host.getContext().drawImage(image, box.left, box.top, box.width, box.height),
  );
  return control;
}
