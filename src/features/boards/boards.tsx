import { useSignal } from "@preact/signals";
import type { ComponentChild, JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { GameId } from "../../games/list";
import { PRESENTATIONS } from "../../games/presentations";
import { readRecording } from "../../games/recordings";
import { BoardIds, readLevelPoints, type BoardRow, type BoardView } from "../../online/boards";
import type { Recording } from "../../recording/recording";
import { writeRecording } from "../../recording/write";
import type { Level } from "../../simulation/level";
import { TICK } from "../../simulation/time";
import { Actions, Tabs } from "../../ui/components/controls";
import { Dialog } from "../../ui/components/dialog";
import { Ranking } from "../../ui/components/ranking";
import { StatusLine, useStatus } from "../../ui/components/status";
import { fill, Typed } from "../../ui/components/text";
import { words } from "../../words/boards";
import { words as common } from "../../words/common";
import { formatDay } from "../../words/dates";
import { useMenus } from "../menus/context";
import { race, watch } from "../replay";
import { levelBoardsOf, type LevelBoard } from "./level-boards";
import { notifyOfRefusedName, posterOf } from "./poster";
import "./boards.css";

type Page = keyof typeof words.tabs;

export interface BoardChoice {
  mode: GameId;
  ruleset: number;
  /** The date of the daily board. It is today's if left out. */
  day: string | null;
  level: Level | null;
  first: Page;
}

function describePage(
  page: Page,
  { mode, ruleset }: BoardChoice,
  day: string,
  levelBoards: readonly LevelBoard[],
  form: number,
): { id: string; about: ComponentChild } {
  const ids = new BoardIds(mode, ruleset);
  if (page === "level") {
    const { id, title } = levelBoards[form]!;
    return { id, about: fill(form === 0 ? words.aboutLevel : words.aboutEarlierLevel, <Typed>{title}</Typed>) };
  }
  if (page === "daily") return { id: ids.daily(day), about: words.aboutDaily(formatDay(day)) };
  if (page === "week") return { id: ids.week(day), about: words.aboutWeek };
  return { id: ids.allTime, about: words.aboutAllTime };
}

function describeLevelPoints({ isFight }: LevelBoard, points: number): string {
  const { stars, fish, perfects, ticks } = readLevelPoints(points);
  if (perfects !== null) return words.byPerfects(stars, fish, perfects);
  const seconds = (ticks! * TICK).toFixed(2);
  return isFight ? words.byFightTime(stars, seconds) : words.byTime(stars, fish, seconds);
}

function describeRank({ players, rows }: BoardView, isEarlier: boolean): string {
  const own = rows.find(({ isOwn }) => isOwn);
  if (own) return words.ownRank(own.rank, players);
  if (isEarlier) return words.earlierPlayers(players);
  return players === 0 ? words.empty : words.others(players);
}

/** It asks first, because it cannot be undone. The button that confirms is a new one, so a double tap cannot press it. */
function DeleteOwn({ onDelete }: { onDelete(): unknown }): JSX.Element {
  const isAsking = useSignal(false);
  function confirm(): void {
    isAsking.value = false;
    onDelete();
  }
  return isAsking.value ? (
    <Actions key="asking">
      <button onClick={confirm}>{words.confirmDelete}</button>
      <button ref={(button) => button?.focus()} onClick={() => (isAsking.value = false)}>
        {common.cancel}
      </button>
      <p class="small-print">{words.whatIsDeleted}</p>
    </Actions>
  ) : (
    <Actions key="offered">
      <button onClick={() => (isAsking.value = true)}>{words.deleteOwn}</button>
    </Actions>
  );
}

export function Boards(choice: BoardChoice): JSX.Element {
  const menus = useMenus();
  const { mode, ruleset, level } = choice;
  const poster = posterOf(menus);
  const status = useStatus();
  const page = useSignal(choice.first);
  const levelBoards = useMemo(() => (level ? levelBoardsOf(mode, ruleset, level) : []), []);
  /** Which of them is chosen. It begins at that of the level that was given. */
  const form = useSignal(
    useMemo(() => levelBoards.findIndex(({ id }) => id === new BoardIds(mode, ruleset).level(level!)), []),
  );
  const levelBoard = levelBoards[form.value];
  /** By the id of a board, so that a late answer cannot show under another board's name. */
  const views = useSignal<Record<string, BoardView>>({});
  const { id, about } = describePage(page.value, choice, choice.day ?? menus.today.value, levelBoards, form.value);
  const view = views.value[id];
  const { name: ownName, nameOnBoards } = menus.settings.value;
  const nameIsAgreed = useMemo(() => poster.agreeOnName().catch(notifyOfRefusedName), []);

  async function load(): Promise<void> {
    await nameIsAgreed;
    const read = await poster.client.read(id, poster.credential);
    views.value = { ...views.value, [id]: read };
  }
  useLayoutEffect(() => void status.follow(words.loading, load), [id, nameOnBoards === "sent" && ownName]);

  function withRun({ id: row, name }: BoardRow, use: (recording: Recording) => Promise<void>): void {
    const hasMovedOn = menus.navigation.hasMovedOn();
    void status.follow(words.fetching, async () => {
      const run = readRecording(await poster.client.recordingOf(row));
      if (!hasMovedOn())
        await use({
          ...run,
          name,
          setup: { ...run.setup, level: run.setup.level && levelBoard!.dress(run.setup.level) },
        });
    });
  }
  function watchRow(row: BoardRow): void {
    withRun(row, (run) => watch(menus, run, { friendText: row.isOwn ? null : writeRecording(run), isShareable: true }));
  }
  function raceRow(row: BoardRow): void {
    withRun(row, (recording) => race(menus, [{ recording, isOwn: row.isOwn }]));
  }
  async function deleteOwn(): Promise<void> {
    await poster.deleteOwn();
    views.value = {};
    await load();
  }

  const rows = view?.rows.map((row) => ({
    key: row.id,
    isOwn: row.isOwn,
    cells: [
      row.rank,
      <span>
        <Typed>{row.name}</Typed>
        <b>{page.value === "level" ? describeLevelPoints(levelBoard!, row.points) : row.points.toLocaleString()}</b>
      </span>,
      <span class="buttons">
        <button aria-label={words.watchRun(row.name)} onClick={() => watchRow(row)}>
          {common.watch}
        </button>
        <button aria-label={words.raceRun(row.name)} onClick={() => raceRow(row)}>
          {common.race}
        </button>
      </span>,
    ],
  }));
  const { level: _, ...endlessTabs } = words.tabs;
  return (
    <Dialog title={words.title(PRESENTATIONS[mode].name)} class="boards">
      <Tabs names={level ? words.tabs : endlessTabs} chosen={page.value} onChoose={(chosen) => (page.value = chosen)} />
      {page.value === "level" && levelBoards.length > 1 && (
        <Tabs
          names={Object.fromEntries(levelBoards.map((_, age) => [age, words.form(age)]))}
          chosen={String(form.value)}
          onChoose={(chosen) => (form.value = Number(chosen))}
        />
      )}
      <p key={id}>{about}</p>
      <StatusLine shown={status.shown.value} />
      {view && <h3>{describeRank(view, page.value === "level" && form.value > 0)}</h3>}
      {!!rows?.length && <Ranking heads={words.heads} rows={rows} />}
      {nameOnBoards !== "no" && (
        <Actions>
          <button onClick={() => menus.features.open("name", (it) => it.openName(menus))}>{common.changeName}</button>
        </Actions>
      )}
      {poster.credential && <DeleteOwn onDelete={() => status.follow(words.deleting, deleteOwn)} />}
    </Dialog>
  );
}
