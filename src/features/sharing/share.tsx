import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { PRESENTATIONS } from "../../games/presentations";
import { courseOf } from "../../progress/shared-runs";
import { isComparable, saveSentRun } from "../../progress/stored-runs";
import { makeLink } from "../../recording/link";
import { displayName, oneLine, type Recording } from "../../recording/recording";
import { writeRecording } from "../../recording/write";
import type { Winner } from "../../simulation/rules";
import type { Run } from "../../simulation/run";
import { ZONES, type Zone } from "../../simulation/zones";
import { Actions, LinkBox, NameField } from "../../ui/components/controls";
import { Dialog, Message } from "../../ui/components/dialog";
import { useObjectUrl } from "../../ui/components/object-url";
import { notify } from "../../ui/notices";
import { sendLink } from "../../ui/share-sheet";
import { SERVER_URL, siteAddress } from "../../ui/site";
import { describeWinner } from "../results/summary";
import { words as common } from "../../words/common";
import { words } from "../../words/sharing";
import { useMenus, type Menus } from "../menus/context";
import { changeNameInPassing } from "../name/change";
import { Comparison } from "../records/runs";
import { trainingOf } from "../training/load";
import { zoneOf } from "../training/zones";
import { useCard } from "./use-card";
import "./share.css";
import { postShownRun } from "../boards/post-button";

interface Sharing {
  recording: Recording;
  /** The original text of the recording, if it is a friend's. */
  friendText: string | null;
  /** What goes with the link. */
  message: string;
  zone: Zone;
}

/** A friend's run is passed on as it came. Null if the run is too long for a link. */
function textOf({ recording, friendText }: Sharing, name: string): string | null {
  return friendText ?? writeRecording({ ...recording, name: name.trim() });
}

function Preview({ picture, score }: { picture: Blob | null; score: number }): JSX.Element {
  const address = useObjectUrl(picture);
  return <div class="picture">{address && <img src={address} alt={words.picture(score)} />}</div>;
}

/** Sends a run's link, offers its card, and leads to its clip, a short link and Post. Before the player's first link of their own, it asks for a name. */
function Share(sharing: Sharing): JSX.Element {
  const { recording, friendText, message, zone } = sharing;
  const menus = useMenus();
  const { preferences, settings } = menus;
  const name = useSignal(settings.value.name);
  const isTyped = useRef(false);
  const [asksName] = useState(friendText === null && settings.value.name === "" && !settings.value.askedName);
  const status = useSignal(asksName ? words.askName : "");
  const isSent = useSignal(!asksName);
  const hasPost = SERVER_URL !== "" && friendText === null && !menus.flow.autoplay;
  const link = isSent.value ? linkNow() : null;
  const shownName = friendText === null ? name.value : recording.name;
  const card = useCard(recording, shownName);

  function linkNow(): string {
    return makeLink(siteAddress(), textOf(sharing, name.value)!, recording.setup.level !== null);
  }
  async function send(): Promise<void> {
    if (asksName) preferences.change({ askedName: true });
    keepName();
    isSent.value = true;
    status.value = await sendLink(linkNow(), message);
  }
  function clip(): void {
    void menus.features.open("clips", (it) => it.openClip(menus, { recording, name: shownName, sendCard: card.send }));
  }
  function shorten(): void {
    keepName();
    const text = textOf(sharing, "")!;
    void menus.features.open("boards", (it) => it.openShortLink(menus, { text, message, zone }));
  }
  function post(): void {
    // This keeps a name that was typed here, before Post looks for one.
    keepName();
    menus.navigation.close();
    void postShownRun(menus);
  }

  function keepName(): void {
    if (isTyped.current) changeNameInPassing(menus, oneLine(name.value));
    isTyped.current = false;
  }
  function rename(typed: string): void {
    [name.value, isTyped.current] = [typed, true];
    // The link that was copied has the old name.
    if (isSent.value) status.value = "";
  }
  useLayoutEffect(() => {
    // Where there is a choice between a link and a post, nothing is sent until the player has made it.
    if (!asksName && !hasPost) void send();
    return keepName;
  }, []);

  return (
    <Dialog title={words.title}>
      <Preview picture={card.picture} score={recording.score} />
      <p role="status">{status.value}</p>
      {friendText === null && (
        <NameField
          value={name.value}
          placeholder={words.optional}
          autofocus={asksName}
          onChange={rename}
          onSubmit={send}
        />
      )}
      {link && (
        <label>
          {common.link}
          <LinkBox link={link} />
        </label>
      )}
      <Actions>
        <button class="primary" onClick={send}>
          {common.shareLink}
        </button>
        <button onClick={clip}>{words.clip}</button>
        <button onClick={card.send}>{words.savePicture}</button>
        {hasPost && <button onClick={shorten}>{common.shortLink}</button>}
        {hasPost && <button onClick={post}>{common.post}</button>}
      </Actions>
      {isComparable(recording) && <Comparison course={courseOf(recording)} isReadOnly />}
    </Dialog>
  );
}

function messageFor(recording: Recording, end: Run, winner: Winner, isFriends: boolean): string {
  const { message } = words;
  const game = PRESENTATIONS[recording.mode].name;
  const scores = end.players.map(({ score }) => score).join(" : ");
  if (end.players.length > 1) {
    const verdict = describeWinner(winner);
    return verdict ? message.round(verdict, scores, game) : message.undecided(scores, game);
  }
  if (recording.setup.level) return message.level(recording.setup.level.title);
  return isFriends ? message.friends(displayName(recording), scores, game) : message.own(scores, game);
}

/** Shares the run on the results, or the one that is being watched. */
export function shareRun(menus: Menus): void {
  const { flow, store, preferences, navigation } = menus;
  const { activity, attempt, rules } = flow;
  if (!attempt.eligibility.isShareable || !attempt.isRecorded)
    return void navigation.open(<Message title={words.title} text={words.notShareable} />);
  const watching = activity.kind === "replay" ? activity : null;
  const friendText = watching?.friendText ?? null;
  const played = watching?.replay.recording ?? attempt.recording()!;
  const { character, outfit } = friendText === null ? preferences.now : played;
  const recording = { ...played, character, outfit };
  const end = watching?.replay.end ?? attempt.run;
  const training = trainingOf(recording.mode);
  const message = messageFor(recording, end, end.players.length > 1 ? rules.winner(end) : null, friendText !== null);
  const sharing = {
    recording,
    friendText,
    message: recording.setup.assist ? common.withAssist(message) : message,
    zone: (training && zoneOf({ run: end, timeline: attempt.timeline }, training)) ?? ZONES[0],
  };
  if (textOf(sharing, preferences.now.name) === null) return notify(words.tooLong);
  if (friendText === null) saveSentRun(store, recording, end);
  flow.pause(menus.loop.now);
  navigation.open(<Share {...sharing} />);
}
