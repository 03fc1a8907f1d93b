import type { ComponentChild, JSX } from "preact";
import { ghostOf } from "../../activity/opponent";
import { LinksClient } from "../../client/links-client";
import type { GameDefinition } from "../../games/definition";
import { PRESENTATIONS } from "../../games/presentations";
import { readRecording } from "../../games/recordings";
import { Refusal } from "../../online/refusal";
import { courseOf } from "../../progress/shared-runs";
import { isComparable, isOwnRun, saveFriendRun } from "../../progress/stored-runs";
import { envelopeIn, RecordingError } from "../../recording/envelope";
import { findRecordingText } from "../../recording/link";
import { displayName } from "../../recording/recording";
import type { Replay } from "../../recording/replay";
import { writeRecording } from "../../recording/write";
import { resultOf } from "../../simulation/ranking";
import { isTuned } from "../../simulation/setup";
import { Actions } from "../../ui/components/controls";
import { Dialog, Message } from "../../ui/components/dialog";
import { fill, Typed } from "../../ui/components/text";
import { SERVER_URL, serverAddress } from "../../ui/site";
import { describeWinner } from "../results/summary";
import { words as common } from "../../words/common";
import { words as notices } from "../../words/notices";
import { words as sharingWords } from "../../words/sharing";
import { useMenus, type Menus } from "../menus/context";
import { Comparison } from "../records/runs";
import { playLevel, raceAgainst, startActivity, startReplay } from "../replay";
import { checkRun } from "../replay/check";
import { LinkTrouble, mayOpenLater } from "./link-trouble";
import { receive } from "../shelf/receive";
import { LevelSummary } from "../shelf/summary";
import { describeDistance } from "../../games/distances";

interface ChallengeProps {
  replay: Replay;
  definition: GameDefinition;
  /** The original text of the recording. Null if the run is the player's own. */
  friendText: string | null;
  /** A sentence on why its level is not on the Received shelf, or "". */
  notKept: string;
}

/** What playing the link gave, in the same unit that a race against it will use. */
function describe({ replay, definition, friendText }: ChallengeProps): ComponentChild {
  const words = sharingWords.challenge;
  const { recording, timeline, end } = replay;
  const { level, players } = recording.setup;
  const name = friendText === null ? words.you : <Typed>{displayName(recording)}</Typed>;
  const game = PRESENTATIONS[recording.mode].name;
  if (players > 1) {
    const winner = describeWinner(timeline.rules.winner(end));
    const scores = <b>{end.players.map(({ score }) => score).join(" : ")}</b>;
    return [
      fill(words.sentRound, name, game, scores),
      winner ? words.decided(winner, definition.explain(end)) : words.undecided,
    ];
  }
  const { score, distance, isFinished, stars } = resultOf(timeline.rules, end);
  if (!level) return fill(words.scored, name, <b>{score}</b>, game);

  const title = <Typed>{level.title}</Typed>;
  if (recording.ticks === 0) return fill(words.sentLevel, name, title);
  if (!isFinished)
    return fill(words.reached, name, <b>{describeDistance(definition, timeline.setup.level!, distance!)}</b>, title);
  const starRow = (
    <b role="img" aria-label={words.stars(stars)}>
      {"★".repeat(stars).padEnd(3, "☆")}
    </b>
  );
  return fill(words.finished, name, starRow, title);
}

/** A run or a level that came by link, and the table of its course. */
function Challenge(props: ChallengeProps): JSX.Element {
  const menus = useMenus();
  const words = sharingWords.challenge;
  const { replay, friendText } = props;
  const { recording } = replay;
  const { mode, setup } = recording;
  const { level } = setup;
  const hasRun = recording.ticks > 0 || !level;
  const race = hasRun && setup.players === 1 ? raceAgainst([ghostOf(replay, friendText === null)]) : null;
  const remix = (): unknown =>
    menus.features.open("editor", (it) => it.openEditor(menus, { mode, level: level!, run: null }));
  return (
    <Dialog title={friendText === null ? words.ownTitle : words.title}>
      <p class="claim">{describe(props)}</p>
      {level && <LevelSummary mode={mode} level={level} />}
      {props.notKept && <p class="trouble">{props.notKept}</p>}
      {setup.assist && <p>{words.assist(Math.round(100 * setup.assist.speed), setup.assist.shields)}</p>}
      {isTuned(setup) && <p>{words.ownTuning}</p>}
      {race && !menus.flow.eligibilityFor(race).isContest && (
        <p class="trouble">{menus.flow.lab ? words.noContest : words.otherAssist}</p>
      )}
      <Actions>
        {level && PRESENTATIONS[mode].loadEditor && <button onClick={remix}>{common.remix}</button>}
        {hasRun && (
          <button onClick={() => startReplay(menus, replay, { friendText, isShareable: true })}>{common.watch}</button>
        )}
        {!hasRun && (
          <button class="primary" onClick={() => playLevel(menus, mode, level)}>
            {common.play}
          </button>
        )}
        {race && (
          <button class="primary" onClick={() => startActivity(menus, race)}>
            {common.race}
          </button>
        )}
      </Actions>
      {isComparable(recording) && <Comparison course={courseOf(recording)} />}
    </Dialog>
  );
}

async function openRun(menus: Menus, text: string): Promise<void> {
  const { flow, loop, store, picker, navigation } = menus;
  flow.pause(loop.now);
  const claimed = readRecording(text);
  const failure = notices.notLoaded.named(PRESENTATIONS[claimed.mode].name);
  const definition = await navigation.require(failure, () => picker.prepare(claimed.mode));
  const replay = await checkRun(menus, claimed);
  if (!replay) return;
  const isOwn = isOwnRun(store, replay.recording);
  if (!isOwn) saveFriendRun(store, replay.recording, text, replay.end);
  const notKept = replay.recording.setup.level ? receive(store, replay.recording) : "";
  // A run may have been started while the link was being checked.
  flow.pause(loop.now);
  navigation.openAlone(<Challenge {...{ replay, definition, notKept }} friendText={isOwn ? null : text} />);
}

/** The recording that a short link stands for, with its sender's name. */
async function fetchRun(code: string): Promise<string> {
  if (!SERVER_URL) throw new Refusal("unreachable");
  const { name, recording } = await new LinksClient(serverAddress()).read(code);
  return writeRecording({ ...readRecording(recording), name }) ?? recording;
}

/** Opens the run, the level or the short link in the fragment of the page's address, and takes the fragment away. */
export async function openLink(menus: Menus): Promise<void> {
  const { hash } = location;
  const found = findRecordingText(hash);
  const code = /^#s=(\w+)/.exec(hash)?.[1];
  let isKept = false;
  try {
    if (code) await openRun(menus, await fetchRun(code));
    else if (found !== null) await openRun(menus, envelopeIn(found));
  } catch (error) {
    if (!(error instanceof RecordingError || error instanceof Refusal)) throw error;
    menus.flow.pause(menus.loop.now);
    isKept = mayOpenLater(error);
    const { title, badLink } = sharingWords.challenge;
    menus.navigation.openAlone(
      isKept ? <LinkTrouble title={title} trouble={error} /> : <Message title={badLink} text={error.message} />,
    );
  } finally {
    // With the fragment gone, the same link can be opened again, and a reload does not bring it back.
    if (location.hash === hash && !isKept) history.replaceState(history.state, "", location.pathname + location.search);
  }
}
