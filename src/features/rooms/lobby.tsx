import { useSignal, type ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { RoomClient } from "../../client/room-client";
import { findLevel } from "../../games/levels";
import { PRESENTATIONS } from "../../games/presentations";
import { MAX_PLAYERS_IN_ROOM, type LeagueRow, type Request, type RoomView } from "../../online/protocol";
import { BREAK_MS } from "../../online/round";
import { Actions, Tabs } from "../../ui/components/controls";
import { Dialog } from "../../ui/components/dialog";
import { StatusLine, useStatus } from "../../ui/components/status";
import { fill, Typed } from "../../ui/components/text";
import { words } from "../../words/rooms";
import { Invite } from "./invite";
import { League, MatchResults, Portrait } from "./results";
import { SettingsForm } from "./settings-form";
import "./lobby.css";

const CLOCK_MS = 250;

export type LobbyPage = keyof typeof words.lobby.pages;

/** The room as this player now knows it. `isSeated` is false while the connection is lost. */
export interface RoomState {
  room: RoomView;
  seat: number;
  isSeated: boolean;
}

interface SeatsProps extends RoomState {
  onRemove(seat: number): unknown;
}

function Seats({ room: { seats, host, isLocked }, seat: ownSeat, onRemove }: SeatsProps): JSX.Element {
  const { lobby } = words;
  const count = seats.filter(({ isScreen }) => !isScreen).length;
  const describeOpen = count === MAX_PLAYERS_IN_ROOM ? lobby.playersFull : lobby.players;
  return (
    <div>
      <h3>{(isLocked ? lobby.playersLocked : describeOpen)(count)}</h3>
      <ul class="seats">
        {seats.map((seat) => {
          const { id, name, isAway, isScreen } = seat;
          const holds = { you: id === ownSeat, host: id === host, screen: isScreen, away: isAway };
          const roles = (Object.keys(holds) as (keyof typeof holds)[]).filter((role) => holds[role]);
          return (
            <li key={id} class={roles.join(" ")}>
              <Portrait owner={seat} />
              <span>
                <Typed>{name}</Typed>
                <small>{roles.map((role) => lobby.roles[role]).join(", ")}</small>
              </span>
              {host === ownSeat && !holds.you && (
                <button aria-label={lobby.remove(name)} onClick={() => onRemove(id)}>
                  ×
                </button>
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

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
  if (match?.isOver === false) return <NextRound client={client} startsAt={(match.round.endedAt ?? 0) + BREAK_MS} />;
  const course = settings.level === null ? lobby.endless : findLevel(settings.level)!.level.title;
  const hostName = host === seat ? undefined : seats.find(({ id }) => id === host)?.name;
  return (
    <p key="settings">
      <span>{lobby.settings(PRESENTATIONS[settings.mode].name, course, settings.rounds)}</span>{" "}
      {hostName && fill(lobby.hostWillStart, <Typed>{hostName}</Typed>)}
    </p>
  );
}

interface ToggleProps {
  label: string;
  isOn: boolean;
  /** Says whether the room took the change. */
  onChange(isOn: boolean): Promise<boolean>;
}

/** It moves at once, and back if the room refuses. */
function Toggle({ label, isOn, onChange }: ToggleProps): JSX.Element {
  const wanted = useSignal<boolean | null>(null);
  useLayoutEffect(() => void (wanted.value = null), [isOn]);
  async function change({ currentTarget: { checked } }: { currentTarget: HTMLInputElement }): Promise<void> {
    wanted.value = checked;
    if (!(await onChange(checked))) wanted.value = null;
  }
  return (
    <label>
      {label}
      <input type="checkbox" checked={wanted.value ?? isOn} onChange={change} />
    </label>
  );
}

interface LobbyProps {
  client: RoomClient;
  state: ReadonlySignal<RoomState>;
  first: LobbyPage;
  setBigScreen(isScreen: boolean): Promise<void>;
  leave(): void;
}

/** A room between its rounds. Closing it does not leave the room. */
export function Lobby({ client, state, first, setBigScreen, leave }: LobbyProps): JSX.Element {
  const { lobby } = words;
  const { room, seat } = state.value;
  const { match } = room;
  const page = useSignal(first);
  const league = useSignal<LeagueRow[] | null>(null);
  const status = useStatus();
  const own = room.seats.find(({ id }) => id === seat);
  const isHost = room.host === seat;
  const isInMatch = match?.isOver === false;
  const ask = (request: Request): Promise<boolean> => status.follow("", () => client.request(request));

  useLayoutEffect(() => {
    if (page.value === "league")
      void status.follow("", async () => (league.value = await client.request({ type: "league" })));
  }, [page.value, isInMatch]);

  const startLabel = match ? lobby.rematch : lobby.start;
  const footer = (
    <footer>
      <Hint client={client} {...state.value} />
      <StatusLine shown={status.shown.value} />
      <Actions>
        <button onClick={leave}>{words.leave}</button>
        {isHost && isInMatch && <button onClick={() => ask({ type: "stop" })}>{lobby.endMatch}</button>}
        {isHost && (
          <button class="primary" onClick={() => ask({ type: "start" })}>
            {isInMatch ? lobby.nextRound : startLabel}
          </button>
        )}
      </Actions>
    </footer>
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
      {page.value === "players" && <Seats {...state.value} onRemove={(id) => ask({ type: "remove", seat: id })} />}
      {page.value === "game" && (
        <div>
          <SettingsForm
            settings={room.settings}
            disabled={!isHost || isInMatch}
            onChange={(settings) => ask({ type: "configure", settings })}
          />
          {isHost && (
            <Toggle label={lobby.lock} isOn={room.isLocked} onChange={(isLocked) => ask({ type: "lock", isLocked })} />
          )}
          <Toggle
            label={lobby.bigScreen}
            isOn={own?.isScreen ?? false}
            onChange={(isScreen) => status.follow("", () => setBigScreen(isScreen))}
          />
        </div>
      )}
      {page.value === "results" && (
        <div class="results">
          <MatchResults match={match} ownSeat={seat} />
        </div>
      )}
      {page.value === "league" && (
        <div>{league.value && <League league={league.value} ownName={own?.name ?? ""} />}</div>
      )}
    </Dialog>
  );
}
