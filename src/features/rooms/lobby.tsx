import { useSignal, type ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { RoomClient } from "../../client/room-client";
import { PRESENTATIONS } from "../../games/presentations";
import type { LeagueRow } from "../../online/protocol";
import { levelOf } from "../../online/room-level";
import { BREAK_MS } from "../../online/round";
import { oneLine } from "../../recording/recording";
import { Confirm } from "../../ui/components/confirm";
import { Actions, Tabs } from "../../ui/components/controls";
import { Dialog } from "../../ui/components/dialog";
import { StatusLine, useStatus } from "../../ui/components/status";
import { fill, Typed } from "../../ui/components/text";
import { words } from "../../words/rooms";
import { useMenus } from "../menus/context";
import { LevelSummary } from "../shelf/summary";
import { HandOver, RemovedPlayers } from "./hosting";
import { Invite } from "./invite";
import { League, MatchResults } from "./results";
import { Seats } from "./seats";
import { SettingsForm } from "./settings-form";
import type { Ask, RoomState } from "./state";
import { Toggle } from "./toggle";
import "./lobby.css";
import { isSameAssist } from "../../simulation/assist";

const CLOCK_MS = 250;

export type LobbyPage = keyof typeof words.lobby.pages;

function NextRound({ client, startsAt }: { client: RoomClient; startsAt: number }): JSX.Element {
  const secondsLeft = (): number => Math.max(0, Math.ceil((startsAt - client.time) / 1000));
  const seconds = useSignal(secondsLeft());
  useLayoutEffect(() => {
    const timer = setInterval(() => (seconds.value = secondsLeft()), CLOCK_MS);
    return () => clearInterval(timer);
  }, [startsAt]);
  return <p>{words.lobby.nextRoundIn(seconds.value)}</p>;
}

/** What happens next. */
function Hint({ client, room, seat, isSeated }: RoomState & { client: RoomClient }): JSX.Element {
  const { lobby } = words;
  const { match, settings, seats, host } = room;
  if (!isSeated) return <p>{lobby.reconnecting}</p>;
  if (match?.round.endedAt === null)
    return <p key="round">{lobby.underWay(match.round.number, match.settings.rounds)}</p>;
  if (match?.isOver === false) return <NextRound client={client} startsAt={match.round.endedAt + BREAK_MS} />;
  const course = oneLine(levelOf(settings)?.title ?? lobby.endless);
  const hostName = host === seat ? undefined : seats.find(({ id }) => id === host)?.name;
  return (
    <p key="settings">
      <span>{lobby.settings(PRESENTATIONS[settings.mode].name, course, settings.rounds)}</span>{" "}
      {hostName && fill(lobby.hostWillStart, <Typed>{hostName}</Typed>)}
    </p>
  );
}

interface LobbyProps {
  client: RoomClient;
  state: ReadonlySignal<RoomState>;
  first: LobbyPage;
  setBigScreen(isScreen: boolean): Promise<void>;
  leave(): void;
}

/** A browser keeps the screen on only for a page with a secure address, and only a phone's would go off soon. */
function mayFallAsleep(): boolean {
  return !navigator.wakeLock && matchMedia("(pointer: coarse)").matches;
}

/** A room between its rounds and, for its host, during them. Closing it does not leave the room. */
export function Lobby({ client, state, first, setBigScreen, leave }: LobbyProps): JSX.Element {
  const { navigation, features, settings: ownSettings } = useMenus();
  const { lobby } = words;
  const { room, seat } = state.value;
  const { match } = room;
  const { published } = room.settings;
  const page = useSignal(first);
  const league = useSignal<LeagueRow[] | null>(null);
  const status = useStatus();
  const own = room.seats.find(({ id }) => id === seat);
  const isHost = room.host === seat;
  const isInMatch = match?.isOver === false;
  const isInRound = match?.round.endedAt === null;
  const ask: Ask = (request) => status.follow("", () => client.request(request));
  const hosting = isHost ? ask : null;

  useLayoutEffect(() => {
    if (page.value === "league")
      void status.follow("", async () => (league.value = await client.request({ type: "league" })));
  }, [page.value, room.leagueVersion]);

  function endMatch(): void {
    const stop = (): unknown => ask({ type: "stop" });
    if (isInRound) navigation.open(<Confirm {...words.confirmEnd} onConfirm={stop} />);
    else stop();
  }
  const startLabel = match ? lobby.rematch : lobby.start;
  const footer = (
    <footer>
      <Hint client={client} {...state.value} />
      <StatusLine shown={status.shown.value} />
      <Actions>
        <button onClick={leave}>{words.leave}</button>
        {isHost && isInMatch && <button onClick={endMatch}>{lobby.endMatch}</button>}
        {isHost && !isInRound && (
          <button key={isInMatch} class="primary" onClick={() => ask({ type: "start" })}>
            {isInMatch ? lobby.nextRound : startLabel}
          </button>
        )}
      </Actions>
    </footer>
  );
  const lock = isHost && (
    <Toggle label={lobby.lock} isOn={room.isLocked} onChange={(isLocked) => ask({ type: "lock", isLocked })} />
  );
  return (
    <Dialog
      title={words.title}
      class={`lobby on-${page.value}${own?.isScreen ? " big" : ""}`}
      footer={footer}
      focusesContent
    >
      <Tabs names={lobby.pages} chosen={page.value} onChoose={(chosen) => (page.value = chosen)} />
      <Invite code={room.code} networkUrl={client.networkUrl} />
      {page.value === "players" && (
        <div>
          {mayFallAsleep() && <p class="trouble awake">{lobby.keepAwake}</p>}
          {!isSameAssist(ownSettings.value) && <p class="trouble awake">{lobby.noAssist}</p>}
          {lock}
          <Seats {...state.value} ask={ask} />
          {isHost && room.removed > 0 && (
            <Actions>
              <button onClick={() => navigation.open(<RemovedPlayers client={client} state={state} />)}>
                {words.removed.open(room.removed)}
              </button>
            </Actions>
          )}
        </div>
      )}
      {page.value === "game" && (
        <div>
          <SettingsForm
            settings={room.settings}
            disabled={!isHost || isInMatch}
            onChange={(settings) => ask({ type: "configure", settings })}
          />
          {isHost && !isInMatch && (
            <Actions>
              <button onClick={() => features.open("shelf", (it, menus) => it.openShelf(menus))}>
                {lobby.fromShelf}
              </button>
            </Actions>
          )}
          {published && <LevelSummary key={room.settings.code} mode={room.settings.mode} level={published} />}
          {lock}
          <Toggle
            label={lobby.bigScreen}
            isOn={own?.isScreen ?? false}
            onChange={(isScreen) => status.follow("", () => setBigScreen(isScreen))}
          />
          {isHost && own?.isOwner && <HandOver {...state.value} ask={ask} />}
        </div>
      )}
      {page.value === "results" && (
        <div class="results">
          <MatchResults {...state.value} ask={hosting} />
        </div>
      )}
      {page.value === "league" && <div>{league.value && <League league={league.value} ask={hosting} />}</div>}
    </Dialog>
  );
}
