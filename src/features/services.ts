import type { Emitter } from "nanoevents";
import type { ScreenFlow } from "../activity/screen-flow";
import type { AudioPlayer } from "../audio/player";
import type { InputDevices } from "../input/devices";
import type { Preferences } from "../progress/preferences";
import type { Store } from "../progress/store";
import type { Renderer } from "../scene/renderer";
import type { Hud } from "../ui/gui/hud";
import type { Layout } from "../ui/layout";
import type { Navigation } from "../ui/navigation";
import type { Features } from ".";
import type { GamePicker } from "./picker/game-picker";
import type { Presence } from "./rooms/presence";
import type { Match } from "../activity/match";
import type { Progress } from "../progress/progress";
import type { GameScene } from "../scene/game-scene";

/** The parts of the running game that features use. */
export interface Services {
  flow: ScreenFlow;
  navigation: Navigation;
  features: Features;
  store: Store;
  progress: Progress;
  match: Match;
  gameScene: GameScene;
  preferences: Preferences;
  devices: InputDevices;
  picker: GamePicker;
  audio: AudioPlayer;
  renderer: Renderer;
  hud: Hud;
  layout: Layout;
  /** `now` is the time of the latest frame. "rules" is emitted in each frame, after the run has moved on. */
  loop: { now: number; events: Emitter<{ rules(): void }> };
  presence: Presence;
  toggleLab(): unknown;
}
