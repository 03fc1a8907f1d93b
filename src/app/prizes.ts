import { WARDROBE, type Prize } from "../../assets/wardrobe";
import type { Goal } from "../progress/rewards";
import { showWardrobe } from "../ui/dialogs/wardrobe";
import { offer } from "../ui/notices";
import type { App } from "./app";
import { portraitsOf } from "./pictures";
import { PREVIEWS } from "../features/picker/themes";

const PRIZE_MS = 6000;

export function openWardrobe(app: App): void {
  const { store, preferences, picker, audio, hud } = app;
  hud.hidesTitle = true;
  const dialog = showWardrobe({
    store,
    preferences,
    themes: PREVIEWS,
    portraitsOf: (wears) =>
      portraitsOf(
        app,
        wears.map((wear) => picker.lookOf(wear, Object.hasOwn(PREVIEWS, wear.theme) ? wear.theme : undefined).model),
      ),
    tryOn: (trial) => picker.tryOn(trial),
    pickTheme: (themeId) => picker.pick({ themeId }),
    callOut: () => audio.play(picker.characterOf(picker.costume.character).voice),
  });
  dialog.addEventListener("close", () => (hud.hidesTitle = false));
}

/** Shows a prize on the player's character, with a button to wear it. */
export function showPrize(app: App, { prize }: Goal): void {
  const { flow, picker, preferences } = app;
  const message = new DocumentFragment();
  message.append(`New: ${WARDROBE[prize as Prize].name}`);
  const picture = document.createElement("canvas");
  message.prepend(picture);
  // A notice shows only while no run is moving, which is also when a picture may be taken.
  function takePicture(): void {
    if (picture.isConnected && !flow.isMoving)
      picture.replaceWith(portraitsOf(app, [picker.lookOf({ ...picker.costume, outfit: prize }).model])[0]!);
  }
  offer(message, "Wear it", () => preferences.change({ outfit: prize }), {
    left: PRIZE_MS,
    onShown: () => queueMicrotask(takePicture),
  });
}
