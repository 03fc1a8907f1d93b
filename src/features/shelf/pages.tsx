import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useContext, useLayoutEffect, useMemo } from "preact/hooks";
import { credentialOf } from "../../client/identity";
import { SHELF_PAGE_SIZE, type ShelfOrder, type ShelfPage } from "../../online/shelf";
import { receivedKeys, recordingIn } from "../../progress/received";
import type { Save } from "../../progress/save";
import { displayName } from "../../recording/recording";
import { DialogPlace } from "../../ui/components/dialog";
import type { Status } from "../../ui/components/status";
import { fill, Typed } from "../../ui/components/text";
import { words } from "../../words/shelf";
import { useMenus } from "../menus/context";
import { CardPage, LevelCard } from "./cards";
import { LevelDialog } from "./level-dialog";
import { client } from "./server";

interface PublishedPageProps {
  order: ShelfOrder;
  after: string | null;
  status: Status;
  onOpen(code: string): unknown;
}

export function PublishedPage({ order, after, status, onOpen }: PublishedPageProps): JSX.Element | null {
  const { store } = useMenus();
  const { isTop } = useContext(DialogPlace);
  const page = useSignal<ShelfPage | null>(null);
  // A level may have been liked or withdrawn in the dialog over this one.
  useLayoutEffect(() => {
    const load = async (): Promise<unknown> => (page.value = await client.page(order, after, credentialOf(store.save)));
    if (isTop) void status.follow(page.value ? "" : words.loading, load);
  }, [isTop]);

  if (!page.value) return null;
  const cards = page.value.levels.map(({ code, mode, level, maker, difficulty, finishers, likes }) => (
    <LevelCard key={code} mode={mode} level={level} difficulty={difficulty} onOpen={() => onOpen(code)}>
      <small>{fill(words.by, <Typed>{maker}</Typed>)}</small>
      <small>
        <span>{words.finishers(finishers)}</span>
        <span>{words.likes(likes)}</span>
      </small>
    </LevelCard>
  ));
  return <CardPage cards={cards} next={page.value.next} />;
}

function ReceivedCard({ entry }: { entry: Save["received"][string] }): JSX.Element {
  const { navigation } = useMenus();
  const recording = useMemo(() => recordingIn(entry), [entry.text]);
  if (!recording) return <li>{words.unreadable}</li>;
  const open = (): unknown => navigation.open(<LevelDialog recording={recording} code={entry.code} />);
  return (
    <LevelCard mode={recording.mode} level={recording.setup.level!} onOpen={open}>
      <small>{fill(entry.code ? words.by : words.from, <Typed>{displayName(recording)}</Typed>)}</small>
    </LevelCard>
  );
}

/** `first` is the index of its first level. */
export function ReceivedPage({ first }: { first: number }): JSX.Element {
  const save = useMenus().save.value;
  const keys = receivedKeys(save);
  const end = first + SHELF_PAGE_SIZE;
  const cards = keys.slice(first, end).map((key) => <ReceivedCard key={key} entry={save.received[key]!} />);
  return (
    <>
      <CardPage cards={cards} next={end < keys.length ? String(end) : null} />
      {keys.length > 0 && <p class="small-print">{words.receivedLimit}</p>}
    </>
  );
}
