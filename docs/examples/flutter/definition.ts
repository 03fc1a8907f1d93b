import { arpeggio } from "../../audio/effects";
import { noise, tone } from "../../audio/voices";
import { defineGame } from "../defaults";
import type { Guide } from "../presentation";
import { flutter, type FlutterRun } from "./rules";
import { addPad, FlutterView } from "./view";
import { words } from "./words";

export const flutterGame = defineGame<FlutterRun>({
  rules: flutter,
  createView: (context) => new FlutterView(context),
  sounds: {
    flap: (target) => noise(target, 500, 1900, 0.5, 0.1, 0.02),
    pad: (target, score) => arpeggio(target, [5 + (score % 10)], 0, 0.2, 0.5),
    miss: (target) => tone(target, 170, 48, 0.5, 0.3),
  },
  scoring: ["pad"],
  voiced: ["miss"],
  streakOf: ({ score }) => score,
  verdictOn: ({ players }) => (players[0]!.tally.overshot ? words.tooHigh : words.tooLow),
});

export const flutterGuide: Guide = {
  intro: words.intro,
  controls: [{ ...words.flap, keys: ["tap1"], gamepad: { button: "A" } }],
  entries: [{ id: "pad", ...words.pad, draw: ({ slabs }, x, y) => addPad(slabs, x, y + 0.4, 2) }],
};
