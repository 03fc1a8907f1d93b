import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { jsonFile, reportOn } from "../../files/json-file";
import { readLevelFile, toJson, type MadeLevel } from "../../games/level-file";
import { unplayed } from "../../progress/received";
import { rememberAsOwn } from "../../progress/stored-runs";
import { makeLink } from "../../recording/link";
import { displayName, type Recording } from "../../recording/recording";
import { writeRecording } from "../../recording/write";
import { Actions, LinkBox } from "../../ui/components/controls";
import { fill, Typed } from "../../ui/components/text";
import { chooseFile, saveFile } from "../../ui/files";
import { sendLink } from "../../ui/share-sheet";
import { SERVER_URL, siteAddress } from "../../ui/site";
import { words as common } from "../../words/common";
import { words } from "../../words/editor";
import { refusalWords } from "../../words/refusals";
import { useMenus, type Menus } from "../menus/context";
import { receive } from "../shelf/receive";
import { Draft } from "./draft";
import type { PageProps } from "./pages";
import { useSenderName } from "./sender-name";

/** The player's own run is stored in a draft without a name, and gets their name when the level is shared. */
function forSending({ store, preferences }: Menus, run: Recording): Recording {
  if (run.name !== "") return run;
  rememberAsOwn(store, run);
  const { name, outfit, character } = preferences.now;
  return { ...run, name: name.trim(), outfit, character };
}

/** A level's link is a recording, which has no inputs if nobody has played it. Null if it is too large. */
function linkTo(menus: Menus, { mode, level, run }: MadeLevel): string | null {
  const text = writeRecording(forSending(menus, run ?? unplayed(mode, level)));
  return text && makeLink(siteAddress(), text, true);
}

/** Shares, saves and opens levels. */
export function FilesPage({ state }: PageProps): JSX.Element {
  const menus = useMenus();
  const { files } = words;
  const made = state.made.value;
  /** What became of the last button that was pressed. It holds only for the level as it then was. */
  const outcome = useSignal<{ of: MadeLevel; message: string; link?: string } | null>(null);
  const { message, link } = outcome.value?.of === made ? outcome.value : { message: "", link: undefined };

  // The link that was copied has the old name.
  const name = useSenderName(() => (outcome.value = null), share);
  const isOwn = !made.run?.name;
  const { settings, preferences } = menus;
  // The question stays once it is answered, so that the buttons do not move.
  const [asksName] = useState(isOwn && settings.value.name === "" && !settings.value.askedName);

  async function share(): Promise<void> {
    if (asksName) preferences.change({ askedName: true });
    name.keep();
    const address = linkTo(menus, made);
    if (!address) return void (outcome.value = { of: made, message: files.tooLarge });
    outcome.value = { of: made, message: "", link: address };
    outcome.value = { of: made, message: await sendLink(address, files.invitation(made.level.title)), link: address };
  }
  function saveToFile(): void {
    name.keep();
    const sent = forSending(menus, made.run ?? unplayed(made.mode, made.level));
    saveFile(jsonFile("icejump-level.json", toJson({ ...made, run: made.run && sent })));
  }
  function publish(): void {
    const [run, { level }] = [state.draft.runToPublish, made];
    if (!run) return void (outcome.value = { of: made, message: refusalWords.levelUnfinished });
    name.keep();
    const text = writeRecording(forSending(menus, run));
    if (!text) return void (outcome.value = { of: made, message: files.tooLarge });
    void menus.features.open("boards", (it) => it.openPublish(menus, text, files.invitation(level.title)));
  }
  async function openFile(): Promise<void> {
    const file = await chooseFile();
    const refusal = await reportOn(async () => {
      const read = await readLevelFile(file);
      state.open(Draft.fromFile(menus.store, read));
      // It is a draft now, so nothing is lost if the shelf has no room for it.
      receive(menus.store, read.run ?? unplayed(read.mode, read.level));
      return "";
    });
    outcome.value = { of: made, message: refusal };
  }
  function describeGhost(): JSX.Element {
    if (!made.run?.name) return <span>{made.run ? files.ownGhost : files.noGhost}</span>;
    return <>{fill(files.makersGhost, <Typed>{displayName(made.run)}</Typed>)}</>;
  }

  return (
    <>
      {asksName && <p class="question">{files.askName}</p>}
      {isOwn && name.field}
      <Actions>
        <button class="primary" onClick={share}>
          {common.shareLink}
        </button>
        {SERVER_URL && <button onClick={publish}>{common.publish}</button>}
        <button onClick={saveToFile}>{files.save}</button>
        <button onClick={openFile}>{files.open}</button>
      </Actions>
      <p role="status" class="result">
        {message ? <span>{message}</span> : describeGhost()}
      </p>
      {link && (
        <label>
          {common.link}
          <LinkBox link={link} />
        </label>
      )}
    </>
  );
}
