import { jsonFile, reportOn } from "../../files/json-file";
import { readLevelFile, toJson, type MadeLevel } from "../../games/level-file";
import { CATALOG } from "../../games/catalog";
import type { Preferences } from "../../progress/preferences";
import type { Store } from "../../progress/store";
import { makeLink } from "../../recording/link";
import { writeRecording } from "../../recording/write";
import { currentRuleset } from "../../simulation/rules";
import { GAME_IDS, type GameId } from "../../games/list";
import { createSetup } from "../../simulation/setup";
import { button } from "../../ui/dialogs/dialog";
import { sendLink } from "../../ui/dialogs/share";
import { element } from "../../ui/dom";
import { chooseFile, saveFile } from "../../ui/files";
import { siteAddress } from "../../ui/site";
import { GAME_NAMES } from "../../ui/words";
import { deleteDraft, listDrafts, type Draft } from "./draft";

export interface FileParts {
  store: Store;
  preferences: Preferences;
  draft: Draft;
  /** Goes on with a new draft, or with the one of that id. */
  open(made: MadeLevel, id?: string): void;
  begin(mode: GameId): void;
}

/** A level's link is a recording, which has no inputs if the maker has not played it. Null if it is too large. */
function linkTo({ mode, level, run }: MadeLevel, { now }: Preferences): string | null {
  const unplayed = {
    mode,
    setup: createSetup(currentRuleset(CATALOG[mode].rules).id, { level }),
    log: [],
    ticks: 0,
    score: 0,
  };
  const text = writeRecording({
    ...(run ?? unplayed),
    name: now.name.trim(),
    outfit: now.outfit,
    character: now.character,
  });
  return text && makeLink(siteAddress(), text, true);
}

/** The controls that share, save and open levels, and the list of drafts. */
export function fileControls({ store, preferences, draft, open, begin }: FileParts): HTMLElement[] {
  const { level, run } = draft.now;
  const status = element(
    "p",
    { role: "status", className: "result" },
    run
      ? "Your best run goes with it, as the ghost."
      : "Play it from the start, and your run goes with it as the ghost.",
  );
  const link = element("input", { type: "text", readOnly: true, onfocus: () => link.select() });
  const linkRow = element("label", { hidden: true }, "Link", link);

  async function share(): Promise<void> {
    link.value = linkTo(draft.now, preferences) ?? "";
    linkRow.hidden = !link.value;
    status.textContent = link.value
      ? await sendLink(link.value, `Try my IceJump level, “${level.title}”.`)
      : "This level is too large for a link. Save it as a file.";
  }
  async function openFile(): Promise<void> {
    const file = await chooseFile();
    status.textContent = await reportOn(async () => (open(await readLevelFile(file)), ""));
  }

  const drafts = listDrafts(store)
    .filter(({ id }) => id !== draft.id)
    .map(({ id, made }) => {
      const { title } = made.level;
      let restore: (() => void) | null = null;
      // Until the list is next shown, a second press brings it back.
      const remove = button("Delete", () => {
        if (!restore) {
          restore = deleteDraft(store, id);
          remove.textContent = "Restore";
          return;
        }
        restore();
        remove.remove();
      });
      const name = element("td", {}, element("bdi", {}, title), ` (${GAME_NAMES[made.mode]})`);
      return element(
        "tr",
        {},
        name,
        element(
          "td",
          {},
          button("Open", () => open(made, id), { ariaLabel: `Open ${title}` }),
          remove,
        ),
      );
    });
  const row = (...buttons: HTMLElement[]): HTMLElement => element("div", { className: "actions" }, ...buttons);
  return [
    row(
      button("Share link", share, { className: "primary" }),
      button("Save file", () => saveFile(jsonFile("icejump-level.json", toJson(draft.now)))),
      button("Open file", openFile),
    ),
    status,
    linkRow,
    row(...GAME_IDS.map((mode) => button(`New ${GAME_NAMES[mode]} level`, () => begin(mode)))),
    ...(drafts.length > 0
      ? [element("h3", {}, "Other drafts"), element("table", { className: "runs" }, element("tbody", {}, ...drafts))]
      : []),
  ];
}
