import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { PRESENTATIONS } from "../../games/presentations";
import type { Settings } from "../../progress/save";
import { courseOf } from "../../progress/shared-runs";
import { isComparable, saveSentRun } from "../../progress/stored-runs";
import { makeLink } from "../../recording/link";
import { displayName, oneLine, type Recording } from "../../recording/recording";
import { writeRecording } from "../../recording/write";
import type { Winner } from "../../simulation/rules";
import type { Run } from "../../simulation/run";
import { Actions, LinkBox, NameField } from "../../ui/components/controls";
import { Dialog, Message } from "../../ui/components/dialog";
import { saveFile } from "../../ui/files";
import { notify } from "../../ui/notices";
import { sendLink, toShareSheet } from "../../ui/share-sheet";
import { SERVER_URL, siteAddress } from "../../ui/site";
import { describeWinner } from "../results/summary";
import { words as common } from "../../words/common";
import { words } from "../../words/sharing";
import { useMenus, type Menus } from "../menus/context";
import { changeNameInPassing } from "../name/change";
import { Comparison } from "../records/runs";
import { takePicture, takeReplayPicture } from "./picture";
import "./share.css";
import { postShownRun } from "../boards/post-button";

interface Sharing {
  recording: Recording;
  /** The original text of the recording, if it is a friend's. */
  friendText: string | null;
  /** What goes with the link. */
  message: string;
  picture: Promise<Blob>;
}

/** A friend's run is passed on as it came. Null if the run is too long for a link. */
function textOf({ recording, friendText }: Sharing, { name, outfit, character }: Settings): string | null {
  return friendText ?? writeRecording({ ...recording, name: name.trim(), outfit, character });
}

function Preview({ picture, score }: { picture: Promise<Blob>; score: number }): JSX.Element {
  const address = useSignal<string | undefined>(undefined);
  useLayoutEffect(() => {
    const made = picture.then((blob) => (address.value = URL.createObjectURL(blob)));
    return () => void made.then(URL.revokeObjectURL);
  }, [picture]);
  return <div class="picture">{address.value && <img src={address.value} alt={words.picture(score)} />}</div>;
}

/** Sends a run's link, offers its picture, and leads to Post. Before the player's first link of their own, it asks for a name. */
function Share(sharing: Sharing): JSX.Element {
  const { recording, friendText, message, picture } = sharing;
  const menus = useMenus();
  const { preferences, settings } = menus;
  const name = useSignal(settings.value.name);
  const isTyped = useRef(false);
  const [asksName] = useState(friendText === null && settings.value.name === "" && !settings.value.askedName);
  const status = useSignal(asksName ? words.askName : "");
  const isSent = useSignal(!asksName);
  const hasPost = SERVER_URL !== "" && friendText === null && !menus.flow.autoplay;
  const link = isSent.value ? linkNow() : null;

  function linkNow(): string {
    return makeLink(
      siteAddress(),
      textOf(sharing, { ...preferences.now, name: name.value })!,
      recording.setup.level !== null,
    );
  }
  async function send(): Promise<void> {
    if (asksName) preferences.change({ askedName: true });
    keepName();
    isSent.value = true;
    status.value = await sendLink(linkNow(), message);
  }
  async function sendPicture(): Promise<void> {
    const file = new File([await picture], `icejump-${recording.score}.png`, { type: "image/png" });
    if (!(await toShareSheet({ files: [file] }))) saveFile(file);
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
      <Preview picture={picture} score={recording.score} />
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
        <button onClick={sendPicture}>{words.savePicture}</button>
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
  const recording = watching?.replay.recording ?? attempt.recording()!;
  const end = watching?.replay.end ?? attempt.run;
  const friendText = watching?.friendText ?? null;
  const message = messageFor(recording, end, end.players.length > 1 ? rules.winner(end) : null, friendText !== null);
  const sharing = {
    recording,
    friendText,
    message: recording.setup.assist ? common.withAssist(message) : message,
    picture: watching ? takeReplayPicture(menus, recording.ticks) : takePicture(menus),
  };
  if (textOf(sharing, preferences.now) === null) return notify(words.tooLong);
  if (friendText === null) saveSentRun(store, recording, end);
  navigation.open(<Share {...sharing} />);
}
