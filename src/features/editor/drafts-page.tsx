import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { PRESENTATIONS } from "../../games/presentations";
import { Actions } from "../../ui/components/controls";
import { Typed } from "../../ui/components/text";
import { formatDate } from "../../words/dates";
import { words } from "../../words/editor";
import { useMenus } from "../menus/context";
import { deleteDraft, listDrafts, type ListedDraft } from "./draft";
import { LevelPicture } from "./level-picture";
import type { PageProps } from "./pages";
import { distinctNames } from "./titles";

interface Row extends ListedDraft {
  /** Brings the draft back. It is set only for a draft that was deleted on this page. */
  restore?(): unknown;
}

/** Begins new levels, and lists the drafts. A deleted one keeps its place while this shows, so that it can be brought back. */
export function DraftsPage({ state }: PageProps): JSX.Element {
  const { store, save } = useMenus();
  const stored = useComputed(() => save.value && listDrafts(store).filter(({ made }) => state.games.has(made.mode)));
  const deleted = useSignal<Row[]>([]);
  const rows: Row[] = [...stored.value, ...deleted.value].sort((a, b) => b.date - a.date);
  const names = distinctNames(rows.map(({ made }) => made.level.title));

  function remove(row: Row): void {
    deleted.value = [...deleted.value, { ...row, restore: deleteDraft(store, row.id) }];
    if (row.id === state.draft.id) state.beginBlank(row.made.mode, "drafts");
  }
  function bringBack(row: Row): void {
    row.restore!();
    deleted.value = deleted.value.filter((each) => each !== row);
  }
  function card(row: Row, name: string): JSX.Element {
    const { id, date, restore } = row;
    const { mode, level } = row.made;
    return (
      <li key={id}>
        <button
          class="draft"
          disabled={!!restore}
          aria-current={id === state.draft.id}
          onClick={() => state.resume(row)}
        >
          <LevelPicture mode={mode} level={level} />
          <Typed>{name}</Typed>
          <small>
            {words.drafts.size(PRESENTATIONS[mode].name, state.games.get(mode)!.editor.describeSize(level))}
          </small>
          <small>{formatDate(date)}</small>
        </button>
        {restore ? (
          <button key="deleted" aria-label={words.drafts.restoreNamed(name)} onClick={() => bringBack(row)}>
            {words.drafts.restore}
          </button>
        ) : (
          <button key="stored" aria-label={words.drafts.deleteNamed(name)} onClick={() => remove(row)}>
            {words.delete}
          </button>
        )}
      </li>
    );
  }

  return (
    <>
      <Actions>
        {[...state.games.keys()].map((mode) => (
          <button onClick={() => state.beginBlank(mode)}>{words.drafts.newLevel(PRESENTATIONS[mode].name)}</button>
        ))}
      </Actions>
      {rows.length === 0 ? (
        <p>{words.drafts.none}</p>
      ) : (
        <ul class="drafts">{rows.map((row, i) => card(row, names[i]!))}</ul>
      )}
    </>
  );
}
