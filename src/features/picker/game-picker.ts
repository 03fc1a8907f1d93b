import { createNanoEvents, type Emitter } from "nanoevents";
import { PENGUIN } from "../../../assets/penguin";
import type { ScreenFlow } from "../../activity/screen-flow";
import type { AudioPlayer } from "../../audio/player";
import type { GameDefinition } from "../../games/definition";
import type { Preferences } from "../../progress/preferences";
import type { Settings } from "../../progress/save";
import { dress, type Character, type Look } from "../../scene/character";
import type { GameScene, SceneContents } from "../../scene/game-scene";
import type { ViewFactory } from "../../scene/game-view";
import { times } from "../../scene/geometry";
import type { World } from "../../scene/world";
import type { GameId } from "../../games/list";
import type { Hud } from "../../ui/gui/hud";
import type { Navigation } from "../../ui/navigation";
import type { Extras } from "./extras";
import { askToRetry } from "../../ui/lazy";
import { describeFailure, tryToLoad, type Choice, type LoadedGame } from "./load-game";
import { inSlices, nextTask } from "../../activity/slices";
import { PREVIEWS } from "./themes";
import type { BossPresentation, GameBosses } from "../../games/bosses";
import { PRESENTATIONS } from "../../games/presentations";

export type Costume = Pick<Settings, "character" | "outfit">;

interface Parts {
  flow: ScreenFlow;
  navigation: Navigation;
  preferences: Preferences;
  world: World;
  gameScene: GameScene;
  hud: Hud;
  audio: AudioPlayer;
  loop: { now: number };
}

/** Keeps the picture, the words and the tune in step with the game, the theme and the outfit that are chosen. */
export class GamePicker {
  readonly events: Emitter<{ pick(): void }> = createNanoEvents();
  /** The view for watching a room's round. `RoundSession` loads it before the round begins. */
  spectatorView!: ViewFactory;
  private readonly loadedGames: Partial<Record<GameId, LoadedGame>> = {};
  private readonly bosses: GameBosses;
  /** What the meshes were built for. */
  private builtFor: string = "";
  /** What is being tried on, in place of the settings. */
  private trial: Partial<Costume> = {};
  /** Resolves to whether the latest pick has loaded. */
  private outcome: Promise<boolean> = Promise.resolve(true);
  private pending: Choice | null = null;

  constructor(
    private readonly parts: Parts,
    first: LoadedGame,
    public extras: Extras | null,
    bosses: GameBosses | undefined,
  ) {
    this.bosses = { ...bosses };
    this.loadedGames[first.definition.rules.name] = first;
    this.rebuild();
    parts.flow.events.on("run", () => this.rebuild() || parts.gameScene.replace());
    parts.flow.events.on("screen", () => this.followTheme());
    parts.preferences.events.on("change", () => {
      this.rebuild();
      this.followTheme();
    });
  }

  get loaded(): LoadedGame {
    return this.loadedGames[this.parts.flow.rules.name]!;
  }

  /** The boss that the present run is a fight with. */
  get boss(): BossPresentation | undefined {
    const fight = this.parts.flow.attempt.timeline.setup.level?.fight;
    return fight && this.bosses[fight.boss];
  }

  /** Loads a game in the theme that is showing, so that any run of it can start. It rejects if the download fails. */
  async prepare(mode: GameId): Promise<GameDefinition> {
    const [loaded, bosses] = await Promise.all([
      tryToLoad({ mode, themeId: this.loaded.themeId }),
      PRESENTATIONS[mode].loadBosses?.(),
    ]);
    Object.assign(this.bosses, bosses);
    return (this.loadedGames[mode] = loaded).definition;
  }

  get costume(): Costume {
    const { character, outfit } = this.parts.preferences.now;
    return { character, outfit, ...this.trial };
  }

  /** A save or a link may name a character that does not exist, and then gets the penguin. */
  characterOf(id: string): Character {
    const cast: Record<string, Character> = this.extras?.cast ?? {};
    return Object.hasOwn(cast, id) ? cast[id]! : PENGUIN;
  }

  lookOf({ character, outfit }: Costume, themeId: string = this.loaded.themeId, isSecondPlayer: boolean = false): Look {
    return dress(
      this.characterOf(character),
      { ...PREVIEWS[themeId]!.outfit, ...this.extras?.outfitOf(outfit) },
      isSecondPlayer,
    );
  }

  tryOn(trial: Partial<Costume>): void {
    this.trial = trial;
    this.rebuild();
  }

  /** What the player has picked, though it may still be loading. */
  get choice(): Choice {
    return this.pending ?? { mode: this.parts.flow.rules.name, themeId: this.loaded.themeId };
  }

  /** Puts another game or theme on the splash. Picks in a row add up, and none interrupts a run. */
  pick(changes: Partial<Choice>, failures: number = 0): void {
    const choice = { ...this.choice, ...changes };
    this.setPending(choice);
    this.outcome = tryToLoad(choice).then(
      (loaded) => this.show(choice, loaded).then(() => true),
      () => {
        if (this.pending !== choice) return false;
        this.setPending(null);
        this.parts.flow.isStartWaiting = false;
        this.parts.navigation.closeAll();
        void askToRetry(describeFailure(choice), failures + 1).then(() => this.pick(choice, failures + 1));
        return false;
      },
    );
  }

  /** Waits until no pick is loading, and says whether the splash now shows what was picked. */
  async whenPicked(): Promise<boolean> {
    let isLoaded = true;
    while (this.pending) isLoaded = await this.outcome;
    return isLoaded && this.parts.flow.screen === "splash";
  }

  private setPending(choice: Choice | null): void {
    this.pending = choice;
    this.parts.flow.isPickLoading = choice !== null;
    this.events.emit("pick");
  }

  private async show(choice: Choice, loaded: LoadedGame): Promise<void> {
    const { flow, preferences, world, loop } = this.parts;
    await nextTask();
    const models = [...loaded.definition.models, this.lookOf(this.costume, choice.themeId).model];
    await inSlices(world.prepare(loaded.theme, models), () => this.pending === choice);
    await nextTask();
    if (this.pending !== choice) return;
    if (flow.screen !== "splash") return this.setPending(null);
    const isNewTheme = choice.themeId !== this.loaded.themeId;
    this.loadedGames[choice.mode] = loaded;
    if (isNewTheme) preferences.change({ theme: choice.themeId });
    flow.leave(loop.now, { rules: loaded.definition.rules });
    this.setPending(null);
    if (flow.isStartWaiting && !this.parts.navigation.top) flow.start(loop.now);
    flow.isStartWaiting = false;
  }

  /** An imported save can bring another theme. It waits for the splash. */
  private followTheme(): void {
    const { flow, preferences } = this.parts;
    const { theme } = preferences.now;
    const differs = theme !== this.loaded.themeId && Object.hasOwn(PREVIEWS, theme);
    if (differs && flow.screen === "splash" && !this.pending) this.pick({ themeId: theme });
  }

  /** Builds the meshes anew if what they show has changed, and says whether it had. */
  private rebuild(): boolean {
    const { flow, world, gameScene, hud, audio } = this.parts;
    const { themeId, theme, definition } = this.loaded;
    const { costume, extras } = this;
    const { level } = flow.attempt.timeline.setup;
    const opponents = flow.attempt.opponents.map(({ character, outfit }) => ({ character, outfit }));
    const boss = level && ((!level.fight && level.boss) || "");
    const key = JSON.stringify([
      themeId,
      flow.rules.name,
      flow.run.players.length,
      costume,
      opponents,
      boss,
      level?.fight?.boss,
      !extras,
      flow.isSpectating,
      flow.attempt.slots,
    ]);
    if (key === this.builtFor) return false;
    this.builtFor = key;

    if (world.theme !== theme) world.setTheme(theme);
    audio.tune = (this.boss ?? theme).tune;
    hud.setDefinition(definition);
    gameScene.rebuild(this.contentsFor(flow, costume));
    return true;
  }

  /** What a scene needs to show the run of a flow, whose game has been loaded. */
  contentsFor({ attempt, run, rules, isSpectating }: ScreenFlow, costume: Costume): SceneContents {
    const { extras } = this;
    const { themeId, definition } = this.loadedGames[rules.name]!;
    const { level } = attempt.timeline.setup;
    const picture = level?.boss && !level.fight ? extras?.cast[level.boss].body : undefined;
    return {
      createView: isSpectating ? this.spectatorView : definition.createView,
      players: times(run.players.length, (player) => this.lookOf(costume, themeId, player === 1)),
      opponents: attempt.opponents.map(({ character, outfit }) =>
        dress(this.characterOf(character), extras?.outfitOf(outfit) ?? {}),
      ),
      createFight: level?.fight && this.bosses[level.fight.boss]?.createScene,
      createLevelScene: level && extras && ((world) => new extras.LevelScene(world, picture ?? null)),
    };
  }
}
