import { render, type JSX } from "preact";
import type { Placed } from "../../online/ranking";
import { Typed } from "../../ui/components/text";
import { byId } from "../../ui/dom";
import { formatSeconds } from "../../words/dates";
import { words } from "../../words/rooms";
import { RoomCode } from "./entrance";
import "./round-panel.css";

const LEADERS_SHOWN = { player: 5, screen: 10 };

interface LiveRow {
  seat: number;
  name: string;
  score: number;
  isOut: boolean;
  isOwn: boolean;
}

export interface RoundButtons {
  leave(): void;
  openLobby(): void;
}

interface RoundState extends RoundButtons {
  code: string;
  title: string;
  isScreen: boolean;
  rows: readonly Placed<LiveRow>[];
  secondsLeft: number;
  /** The player's own run is over, or they have none. */
  isWatching: boolean;
  trouble: string;
  isHost: boolean;
}

function Standings({ rows, isScreen }: RoundState): JSX.Element {
  const shown = rows.filter(({ isOwn }, i) => isOwn || i < LEADERS_SHOWN[isScreen ? "screen" : "player"]);
  return (
    <ol aria-label={words.round.standings}>
      {shown.map(({ seat, place, name, score, isOut, isOwn }) => (
        <li key={seat} class={isOut ? "out" : ""} aria-current={isOwn || undefined}>
          <b>{place}</b>
          <Typed>{name}</Typed>
          <span>{isOut ? words.round.out(score) : score}</span>
        </li>
      ))}
    </ol>
  );
}

/** What lies over a round: the player's place and the time in a corner and, for whoever watches, the standings. */
function RoundPanel(state: RoundState): JSX.Element {
  const { code, title, isScreen, rows, secondsLeft, isWatching, trouble, isHost, leave, openLobby } = state;
  const own = rows.find(({ isOwn }) => isOwn);
  return (
    <div id="round" class={isScreen ? "big" : ""}>
      <div class="heading" hidden={!isWatching && !isHost}>
        <div class="buttons">
          {isHost && <button onClick={openLobby}>{words.title}</button>}
          {isWatching && <button onClick={leave}>{words.leave}</button>}
        </div>
        <p hidden={!isWatching}>
          <RoomCode code={code} />
          <span>{title}</span>
        </p>
      </div>
      <p class="clock">
        <b>{own ? words.round.place(own.place, rows.length) : ""}</b>
        <span>{formatSeconds(secondsLeft)}</span>
      </p>
      <p role="status" class="trouble">
        {trouble}
      </p>
      {isWatching && <Standings {...state} />}
    </div>
  );
}

/** Null takes the panel away. */
export function showRoundPanel(state: RoundState | null): void {
  render(state && <RoundPanel {...state} />, byId("round-layer"));
}
