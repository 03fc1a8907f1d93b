import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { jsonFile, reportOn } from "../../files/json-file";
import { CATALOG } from "../../games/catalog";
import { readLevelFile, toJson, type MadeLevel } from "../../games/level-file";
import { PRESENTATIONS } from "../../games/presentations";
import { rememberAsOwn } from "../../progress/stored-runs";
import { makeLink } from "../../recording/link";
import { displayName, type Recording } from "../../recording/recording";
import { writeRecording } from "../../recording/write";
import { rulesetOfLevel } from "../../simulation/level";
import { createSetup } from "../../simulation/setup";
import { Actions, LinkBox } from "../../ui/components/controls";
import { fill, Typed } from "../../ui/components/text";
import { chooseFile, saveFile } from "../../ui/files";
import { sendLink } from "../../ui/share-sheet";
import { siteAddress } from "../../ui/site";
import { words as common } from "../../words/common";
import { words } from "../../words/editor";
import { useMenus, type Menus } from "../menus/context";
import { deleteDraft, Draft, listDrafts } from "./draft";
import type { PageProps } from "./pages";
import type { EditorState } from "./state";

/** The player's own run is stored in a draft without a name, and gets their name when the level is shared. */
function forSending({ store, preferences }: Menus, run: Recording): Recording {
  if (run.name !== "") return run;
  rememberAsOwn(store, run);
  const { name, outfit, character } = preferences.now;
  return { ...run, name: name.trim(), outfit, character };
}

/** A level's link is a recording, which has no inputs if nobody has played it. Null if it is too large. */
function linkTo(menus: Menus, { mode, level, run }: MadeLevel): string | null {
  const setup = createSetup(rulesetOfLevel(CATALOG[mode].rules, level), { level });
  const unplayed = { mode, setup, log: [], ticks: 0, score: 0, name: "", outfit: "", character: "" };
  const text = writeRecording(forSending(menus, run ?? unplayed));
  return text && makeLink(siteAddress(), text, true);
}

interface DraftRow {
  id: string;
  made: MadeLevel;
  /** Brings the draft back. It is set only for a draft that was deleted on this page. */
  restore?(): unknown;
}

/** A deleted draft keeps its row for as long as this page shows, so that it can be brought back. */
function OtherDrafts({ state }: { state: EditorState }): JSX.Element | null {
  const { store, save } = useMenus();
  const stored = useComputed(() => save.value && listDrafts(store));
  const deleted = useSignal<(DraftRow & { at: number })[]>([]);
  const rows: DraftRow[] = stored.value.filter(({ id, made }) => id !== state.draft.id && state.games.has(made.mode));
  for (const row of deleted.value.toSorted((a, b) => a.at - b.at)) rows.splice(row.at, 0, row);
  if (rows.length === 0) return null;

  function remove(row: DraftRow): void {
    deleted.value = [...deleted.value, { ...row, at: rows.indexOf(row), restore: deleteDraft(store, row.id) }];
  }
  function bringBack(row: DraftRow): void {
    row.restore!();
    deleted.value = deleted.value.filter((each) => each !== row);
  }
  return (
    <>
      <h3>{words.files.otherDrafts}</h3>
      <table class="runs">
        <tbody>
          {rows.map((row) => (
            <tr key={row.id}>
              <td>
                {fill(words.files.draft, <Typed>{row.made.level.title}</Typed>, PRESENTATIONS[row.made.mode].name)}
              </td>
              {row.restore ? (
                <td key="deleted">
                  <button onClick={() => bringBack(row)}>{words.files.restore}</button>
                </td>
              ) : (
                <td key="stored">
                  <button
                    aria-label={words.files.openNamed(row.made.level.title)}
                    onClick={() => state.open(new Draft(store, row.made, row.id))}
                  >
                    {words.files.openDraft}
                  </button>
                  <button onClick={() => remove(row)}>{words.delete}</button>
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

/** Shares, saves and opens levels, and lists the drafts. */
export function FilesPage({ state }: PageProps): JSX.Element {
  const menus = useMenus();
  const { files } = words;
  const made = state.made.value;
  /** What became of the last button that was pressed. It holds only for the level as it then was. */
  const outcome = useSignal<{ of: MadeLevel; message: string; link?: string } | null>(null);
  const { message, link } = outcome.value?.of === made ? outcome.value : { message: "", link: undefined };

  async function share(): Promise<void> {
    const address = linkTo(menus, made);
    if (!address) return void (outcome.value = { of: made, message: files.tooLarge });
    outcome.value = { of: made, message: "", link: address };
    outcome.value = { of: made, message: await sendLink(address, files.invitation(made.level.title)), link: address };
  }
  function saveToFile(): void {
    saveFile(jsonFile("icejump-level.json", toJson({ ...made, run: made.run && forSending(menus, made.run) })));
  }
  async function openFile(): Promise<void> {
    const file = await chooseFile();
    const refusal = await reportOn(async () => {
      state.open(Draft.fromFile(menus.store, await readLevelFile(file)));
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
      <Actions>
        <button class="primary" onClick={share}>
          {common.shareLink}
        </button>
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
      <Actions>
        {[...state.games.keys()].map((mode) => (
          <button onClick={() => state.beginBlank(mode)}>{files.newLevel(PRESENTATIONS[mode].name)}</button>
        ))}
      </Actions>
      <OtherDrafts state={state} />
    </>
  );
}
