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
  { mode, ruleset, level }: BoardChoice,
  day: string,
): { id: string; about: ComponentChild } {
  const ids = new BoardIds(mode, ruleset);
  if (page === "level") return { id: ids.level(level!), about: fill(words.aboutLevel, <Typed>{level!.title}</Typed>) };
  if (page === "daily") return { id: ids.daily(day), about: words.aboutDaily(formatDay(day)) };
  if (page === "week") return { id: ids.week(day), about: words.aboutWeek };
  return { id: ids.allTime, about: words.aboutAllTime };
}

function describeLevelPoints({ fight }: Level, points: number): string {
  const { stars, fish, perfects, ticks } = readLevelPoints(points);
  if (perfects !== null) return words.byPerfects(stars, fish, perfects);
  const seconds = (ticks! * TICK).toFixed(2);
  return fight ? words.byFightTime(stars, seconds) : words.byTime(stars, fish, seconds);
}

function describeRank({ players, rows }: BoardView): string {
  const own = rows.find(({ isOwn }) => isOwn);
  if (own) return words.ownRank(own.rank, players);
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
    </Actions>
  ) : (
    <Actions key="offered">
      <button onClick={() => (isAsking.value = true)}>{words.deleteOwn}</button>
    </Actions>
  );
}

export function Boards(choice: BoardChoice): JSX.Element {
  const menus = useMenus();
  const { mode, level } = choice;
  const poster = posterOf(menus);
  const status = useStatus();
  const page = useSignal(choice.first);
  /** By the id of a board, so that a late answer cannot show under another board's name. */
  const views = useSignal<Record<string, BoardView>>({});
  const { id, about } = describePage(page.value, choice, choice.day ?? menus.today.value);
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
      // Its poster may have given the level any title, hint and look. It is shown with the ones that the player chose.
      if (!hasMovedOn()) await use({ ...run, name, setup: { ...run.setup, level: run.setup.level && level } });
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
        <b>{page.value === "level" ? describeLevelPoints(level!, row.points) : row.points.toLocaleString()}</b>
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
      <p key={id}>{about}</p>
      <StatusLine shown={status.shown.value} />
      {view && <h3>{describeRank(view)}</h3>}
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
