import type { Screen } from "../activity/screen-flow";
import { GAME_IDS, type GameId } from "../games/list";
import { PRESENTATIONS } from "../games/presentations";
import { byId } from "../ui/dom";
import { canFillScreen, toggleFullScreen } from "../ui/full-screen";
import { ICONS } from "../ui/icons";
import { mountButtons, type PageButton } from "../ui/page-buttons";
import { SERVER_URL } from "../ui/site";
import { words } from "../words/buttons";
import type { Use } from "../features";
import type { App } from "./app";
import { sourceOf } from "../activity/activity";
import { countStars, starsOf } from "../simulation/level";

// Which buttons each screen has, and what they do.

/** A screen, or a state of one that has other buttons. */
type View = Screen | "countdown" | "watching" | "spectating";

const TWO = "M7 7v.1M17 7v.1M3 19q4-11 8 0M13 19q4-11 8 0";
const ONE = "M12 6v.1M7 19q5-13 10 0";
const MAP = "m3 6 6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14";
const CALENDAR = "M4 6h16v14H4zM8 3v5M16 3v5M9 14l2 2 4-4";
const HAT = "M3 19h18M7 19 6 5h12l-1 14M7 14h10";
const LINES = "M4 6h16M4 12h16M4 18h16";
const PLAY = "M7 4v16l13-8z";
const AGAIN = "M19.5 13a7.5 7.5 0 1 1-2.5-6.5M18 2v5h-5";
const TARGET = "M12 4a8 8 0 1 0 .01 0M12 12v.1M12 1v6M12 17v6M1 12h6M17 12h6";
const HOUSE = "m3 11 9-8 9 8M6 10v10h12V10";
const GAUGE = "M4.5 17.5a8.5 8.5 0 1 1 15 0M12 14l3.5-4.5";

function viewOf({ flow }: App): View {
  if (flow.isWatching) return "watching";
  if (flow.isSpectating) return "spectating";
  return flow.countdown.beats > 0 ? "countdown" : flow.screen;
}

function isOn(app: App, ...views: View[]): boolean {
  return views.includes(viewOf(app));
}

/** On the results, between going on and leaving: what can be done with the run. */
function runButtons(app: App): PageButton[] {
  const { flow, features, loop } = app;
  const friends = (): string[] => flow.attempt.opponents.filter(({ isOwn }) => !isOwn).map(({ name }) => name);
  const hasMiss = (): boolean => flow.run.players.length === 1 && countStars(starsOf(flow.run)) < 3;
  /** With a server it shows for any run that a person played, and says why if that run cannot be posted. */
  const hasShare = (): boolean =>
    isOn(app, "over") && (flow.attempt.eligibility.isShareable || (SERVER_URL !== "" && !flow.autoplay));
  /** Fresh results take no input. */
  const withResults = (use: Use<"results">) => (): unknown =>
    flow.ignoresInput(loop.now) || features.open("results", use);
  const share = withResults((it, menus) => it.shareRun(menus));
  return [
    {
      id: "open-miss",
      look: "tile",
      icon: TARGET,
      label: () => words.miss,
      isShown: () => isOn(app, "over") && hasMiss(),
      press: withResults((it, menus) => it.resultsOf(menus).openMiss()),
    },
    {
      id: "watch",
      look: "tile",
      icon: ICONS.eye,
      label: () => words.watch,
      caption: words.watchShort,
      isShown: () => isOn(app, "over") && !hasMiss() && flow.attempt.isRecorded,
      press: withResults((it, menus) => it.watchLastRun(menus)),
    },
    {
      id: "share",
      look: "tile",
      icon: ICONS.send,
      label: () => words.shareRun,
      isShown: () => hasShare() && friends().length === 0,
      press: share,
    },
    {
      id: "answer",
      look: "tile",
      icon: ICONS.send,
      label: () => (friends().length === 1 ? words.answer(friends()[0]!) : words.answerAll),
      caption: words.answerShort,
      isShown: () => hasShare() && friends().length > 0,
      press: share,
    },
  ];
}

/** The splash offers the next game of the list. */
function gameButton(app: App, mode: GameId): PageButton {
  const { flow, picker } = app;
  const previous = GAME_IDS.at(GAME_IDS.indexOf(mode) - 1);
  return {
    id: `pick-${mode}`,
    look: "tile",
    icon: PRESENTATIONS[mode].icon,
    label: () => PRESENTATIONS[mode].name,
    isShown: () => isOn(app, "splash") && previous !== mode && flow.rules.name === previous,
    attributes: () => ({ "aria-busy": picker.choice.mode === mode }),
    press: () => picker.pick({ mode }),
  };
}

function splashButtons(app: App): PageButton[] {
  const { flow, features, presence } = app;
  const isFor = (players: number): boolean => isOn(app, "splash") && flow.run.players.length === players;
  return [
    ...GAME_IDS.map((mode) => gameButton(app, mode)),
    {
      id: "play",
      look: "major primary",
      label: () => words.play,
      isShown: () => isOn(app, "splash"),
      press: (time) => flow.start(time),
    },
    {
      id: "pick-2",
      look: "tile",
      icon: TWO,
      label: () => words.twoPlayers,
      isShown: () => isFor(1) && !SERVER_URL,
      press: (time) => flow.leave(time, { players: 2 }),
    },
    {
      id: "open-friends",
      look: "tile",
      icon: TWO,
      label: () => (presence.isInRoom ? words.room : words.friends),
      isShown: () => isFor(1) && SERVER_URL !== "",
      press: () => features.open("rooms", (it, menus) => it.openFriends(menus)),
    },
    {
      id: "pick-1",
      look: "tile",
      icon: ONE,
      label: () => words.onePlayer,
      isShown: () => isFor(2),
      press: (time) => flow.leave(time, { players: 1 }),
    },
  ];
}

type Exit = "editor" | "shelf" | "map" | "splash";

function exitOf({ flow }: App): Exit {
  const source = sourceOf(flow.activity);
  if (source.kind === "level" && source.isDraft) return "editor";
  if (source.kind === "level" && source.isFromShelf) return "shelf";
  return flow.attempt.levelId === null ? "splash" : "map";
}

/** On the pause screen and the results: the one way to go on. */
function onwardButtons(app: App): PageButton[] {
  const { flow, features } = app;
  function wayOn(): string | null {
    const { run, activity } = flow;
    if (!isOn(app, "over")) return isOn(app, "paused") ? "resume" : null;
    if (run.players.length > 1) return "rematch";
    if (activity.kind === "practice") return run.outcome === "lost" ? "practise" : "again";
    if (flow.attempt.nextPhase > 1) return "go-on";
    return exitOf(app) === "map" && run.outcome === "finished" ? "next-level" : "again";
  }
  const button = (id: string, icon: string, label: string, press: PageButton["press"]): PageButton => {
    return { id, look: "major primary", icon, label: () => label, isShown: () => wayOn() === id, press };
  };
  const again = (time: number): void => flow.start(time, flow.attempt.fromPhase(flow.attempt.nextPhase));
  return [
    button("resume", PLAY, words.resume, (time) => flow.togglePause(time)),
    button("next-level", PLAY, words.next, () => features.open("map", (it, menus) => it.playNextLevel(menus))),
    button("again", AGAIN, words.again, again),
    button("go-on", PLAY, words.goOn, again),
    button("rematch", AGAIN, words.rematch, again),
    button("practise", AGAIN, words.practise, (time) => flow.start(time)),
  ];
}

/** On the pause screen and the results: the one way back. */
function exitButtons(app: App): PageButton[] {
  const { flow, features } = app;
  const leadsTo = (exit: Exit) => (): boolean => isOn(app, "paused", "over") && exitOf(app) === exit;
  const look = "tile";
  return [
    {
      id: "leave",
      look,
      icon: HOUSE,
      label: () => words.menu,
      isShown: leadsTo("splash"),
      press: (time) => flow.leave(time),
    },
    {
      id: "to-map",
      look,
      icon: MAP,
      label: () => words.map,
      isShown: leadsTo("map"),
      press: () => features.open("map", (it, menus) => it.openMap(menus)),
    },
    {
      id: "to-shelf",
      look,
      icon: MAP,
      label: () => words.shelf,
      isShown: leadsTo("shelf"),
      press: () => features.open("shelf", (it, menus) => it.returnToShelf(menus)),
    },
    {
      id: "to-editor",
      look,
      icon: ICONS.pencil,
      label: () => words.edit,
      isShown: leadsTo("editor"),
      press: () => features.open("editor", (it, menus) => it.openEditor(menus)),
    },
  ];
}

/** On the splash, under the main buttons. */
function pageButtons(app: App): PageButton[] {
  const { flow, features } = app;
  const tile = { look: "tile", isShown: () => isOn(app, "splash") };
  return [
    {
      ...tile,
      id: "open-map",
      icon: MAP,
      label: () => words.levels,
      isShown: () => isOn(app, "splash") && PRESENTATIONS[flow.rules.name].hasLevels,
      press: () => features.open("map", (it, menus) => it.openMap(menus)),
    },
    {
      ...tile,
      id: "open-daily",
      icon: CALENDAR,
      label: () => words.daily,
      press: () => features.open("daily", (it, menus) => it.openDaily(menus)),
    },
    {
      ...tile,
      id: "open-wardrobe",
      icon: HAT,
      label: () => words.wardrobe,
      press: () => features.open("wardrobe", (it, menus) => it.openWardrobe(menus)),
    },
    {
      ...tile,
      id: "open-more",
      icon: LINES,
      label: () => words.more,
      press: () => features.open("more", (it, menus) => it.openMore(menus)),
    },
  ];
}

function topButtons(app: App): PageButton[] {
  const { flow, features, preferences } = app;
  return [
    {
      id: "meter",
      look: "glass",
      icon: GAUGE,
      label: () => words.meter,
      caption: words.meterShort,
      isShown: () => isOn(app, "paused", "over"),
      attributes: () => ({ "aria-pressed": preferences.now.meter }),
      press: () => preferences.toggle("meter"),
    },
    {
      id: "fullscreen",
      look: "glass",
      icon: ICONS.fillScreen,
      label: () => words.fillScreen,
      isShown: () => isOn(app, "paused", "over", "watching") && canFillScreen(),
      press: toggleFullScreen,
    },
    {
      id: "open-settings",
      look: "glass",
      icon: ICONS.settings,
      label: () => words.settings,
      isShown: () => isOn(app, "paused", "over"),
      press: () => features.open("settings", (it, menus) => it.openSettings(menus)),
    },
    {
      id: "pause",
      look: "glass",
      caption: "",
      icon: ICONS.pause,
      label: () => words.pause,
      isShown: () => isOn(app, "playing", "countdown") && !flow.isInRound,
      press: (time) => flow.togglePause(time),
    },
  ];
}

/** From the first frame on, keeps the page's buttons, and the attributes that its CSS reads, in step with the game. */
export function connectButtons(app: App): void {
  const { flow, picker, preferences, navigation } = app;
  const groups = [
    mountButtons(byId("main-buttons"), [
      ...splashButtons(app),
      ...onwardButtons(app),
      ...runButtons(app),
      ...exitButtons(app),
    ]),
    mountButtons(byId("pages"), pageButtons(app)),
    mountButtons(byId("top"), topButtons(app)),
  ];

  function refresh(): void {
    const { dataset, classList } = document.body;
    const { rules, run } = flow;
    Object.assign(dataset, { screen: viewOf(app), mode: rules.name, players: run.players.length });
    classList.toggle("steered", rules.isSteered);
    classList.toggle("side-by-side", !rules.isSteered && run.players.length > 1);
    for (const refreshGroup of groups) refreshGroup();
  }
  flow.events.on("screen", refresh);
  flow.events.on("countdown", refresh);
  flow.events.on("playback", () => flow.screen === "over" && refresh());
  picker.events.on("pick", refresh);
  preferences.events.on("change", refresh);
  navigation.events.on("change", refresh);
  refresh();
}
