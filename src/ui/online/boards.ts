import { BoardIds, readLevelPoints, type BoardRow, type BoardView } from "../../online/boards";
import type { Level } from "../../simulation/level";
import type { GameId } from "../../games/list";
import { TICK } from "../../simulation/time";
import { button, showDialog, tabs } from "../dialogs/dialog";
import { nameField, onEnter } from "../dialogs/fields";
import { element } from "../dom";
import { formatDay } from "../../words/dates";
import { counted, GAME_NAMES } from "../words";
import { ordinal, rankingTable, StatusLine } from "./parts";

/** Opens the boards of the present game: at a level's, if given one. */
export type OpenBoard = (level?: Level) => unknown;

export interface BoardChoice {
  mode: GameId;
  ruleset: number;
  day: string;
  level: Level | null;
  first: "level" | "daily" | "allTime";
}

/** Each rejects with the reason. */
export interface BoardActions {
  read(board: string): Promise<BoardView>;
  watch(row: BoardRow): Promise<void>;
  race(row: BoardRow): Promise<void>;
  /** Null if this device has never posted or joined a room. */
  deleteOwn: (() => Promise<void>) | null;
}

function describeLevelPoints(points: number, mode: GameId): string {
  const { stars, fish, perfects, ticks } = readLevelPoints(mode, points);
  const last = perfects !== null ? `${perfects} ${counted(perfects, "perfect")}` : `${(ticks! * TICK).toFixed(2)} s`;
  return `${stars} ${counted(stars, "star")}, ${fish} fish, ${last}`;
}

function describeRank({ players, rows }: BoardView): string {
  const own = rows.find(({ isOwn }) => isOwn);
  if (own) return `You are ${ordinal(own.rank)} of ${players.toLocaleString()}.`;
  const advice = "Press Post after a run to join";
  return players === 0
    ? `Nobody yet. ${advice}.`
    : `${players.toLocaleString()} ${counted(players, "player")}. ${advice} them.`;
}

/** Two presses, because it cannot be undone. */
function deleteButton(act: () => unknown): HTMLElement {
  const [first, second] = ["Delete my name and rows", "Press again to delete them all"];
  const pressed = button(first, () => {
    if (pressed.textContent === second) act();
    pressed.textContent = pressed.textContent === first ? second : first;
  });
  return element("div", { className: "actions" }, pressed);
}

export function showBoards({ mode, ruleset, day, level, first }: BoardChoice, actions: BoardActions): void {
  const ids = new BoardIds(mode, ruleset);
  const boards = {
    ...(level && {
      level: { name: "Level", id: ids.level(level), about: `\u2068${level.title}\u2069, by stars and fish.` },
    }),
    daily: { name: "Daily", id: ids.daily(day), about: `The daily challenge of ${formatDay(day)}.` },
    week: {
      name: "Week",
      id: ids.week(day),
      about: "The sum of the dailies from Monday to Sunday. A row plays its best day.",
    },
    allTime: { name: "All time", id: ids.allTime, about: "Any seed counts here, and some are kinder than others." },
  };
  type Key = keyof typeof boards;
  const status = new StatusLine();
  const [about, rank, table] = [element("p", {}), element("h3", {}), element("div", {})];
  let chosen: Key = first;

  function rowOf(row: BoardRow): Parameters<typeof rankingTable>[1][number] {
    const act = (label: "Watch" | "Race", action: "watch" | "race"): HTMLElement =>
      button(label, () => status.follow("Fetching the run…", () => actions[action](row)), {
        ariaLabel: `${label} ${row.name}`,
      });
    const score = chosen === "level" ? describeLevelPoints(row.points, mode) : row.points.toLocaleString();
    const who = element("span", {}, element("bdi", {}, row.name), element("b", {}, score));
    return {
      cells: [row.rank, who, element("span", { className: "buttons" }, act("Watch", "watch"), act("Race", "race"))],
      isOwn: row.isOwn,
    };
  }

  async function load(key: Key): Promise<void> {
    chosen = key;
    about.textContent = boards[key]!.about;
    for (const part of [rank, table]) part.replaceChildren();
    const view = await actions.read(boards[key]!.id);
    if (key !== chosen) return;
    rank.textContent = describeRank(view);
    table.replaceChildren(
      view.rows.length > 0 ? rankingTable(["Rank", "Name and score", ""], view.rows.map(rowOf)) : "",
    );
  }

  const names = Object.fromEntries(Object.entries(boards).map(([key, { name }]) => [key, name]));
  const pager = tabs(names as Record<Key, string>, (key) => void status.follow("Loading…", () => load(key)));
  const { deleteOwn } = actions;
  const deletion =
    deleteOwn && deleteButton(() => status.follow("Deleting…", () => deleteOwn().then(() => load(chosen))));
  showDialog(`${GAME_NAMES[mode]} boards`, "boards", pager.row, about, status.root, rank, table, deletion ?? "");
  pager.choose(first);
}

/** Asks for the name to post under. `trouble` is why it asks again. */
export function askBoardName(knownName: string, trouble: string, post: (name: string) => Promise<void>): void {
  const name = nameField(knownName);
  const status = new StatusLine();
  status.say(trouble, true);
  const send = (): unknown => status.follow("Posting…", () => post(name.input.value));
  onEnter(name.input, send);
  showDialog(
    "Post this run",
    "",
    element(
      "p",
      {},
      "Everybody on this server will see your name and score, and can watch and race your run. You can delete them at any time.",
    ),
    name.row,
    status.root,
    element("div", { className: "actions" }, button("Post", send, { className: "primary" })),
  );
}

/** Gives its status line, for what becomes of a run that is being posted. */
export function showPosting(): StatusLine {
  const status = new StatusLine();
  showDialog("Post this run", "", status.root);
  return status;
}
