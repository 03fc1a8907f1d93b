import { inSlices } from "../../activity/slices";
import type { Recording } from "../../recording/recording";
import { toPng } from "../../scene/pictures/pixels";
import type { Menus } from "../menus/context";
import { Captions } from "./captions";
import { createPen } from "./pen";
import { onStage, type Framing } from "./stage";
import { subjectOf } from "./subject";

/** 4:5, which chats and feeds show whole. */
const CARD: Framing = { width: 1080, height: 1350, tower: { left: 0, top: 580, width: 1080, height: 520 } };
const MARGIN = 50;
/** The card shows the celebration after this many steps of this length, when the camera is at rest. */
const POSING = { steps: 17, seconds: 1 / 30 };

/** Draws a run at its proudest. It gives a function that puts the words on that picture, for a name, as a PNG file. */
export async function drawCard(
  menus: Menus,
  recording: Recording,
  signal: AbortSignal,
): Promise<(name: string) => Promise<Blob>> {
  const subject = await subjectOf(menus, recording);
  const [scene, card] = [createPen(CARD.width, CARD.height), createPen(CARD.width, CARD.height)];
  await onStage(menus, subject, CARD, signal, async (stage) => {
    await inSlices(stage.goTo(subject.proudest));
    stage.celebrate();
    for (let step = 0; step < POSING.steps; step++) stage.advance(POSING.seconds);
    await stage.paint(scene);
  });
  const captions = new Captions(card, subject, MARGIN, CARD.height - MARGIN / 2);
  return (name) => {
    card.drawImage(scene.canvas, 0, 0);
    captions.paintResult(name);
    return toPng(card.canvas);
  };
}
