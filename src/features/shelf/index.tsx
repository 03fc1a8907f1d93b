import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { readLevelFile } from "../../games/level-file";
import { LevelCodeSchema, parseMessage } from "../../online/protocol";
import { receivedKeys, recordingIn, unplayed } from "../../progress/received";
import type { Store } from "../../progress/store";
import { Actions, CodeField, Tabs } from "../../ui/components/controls";
import { Dialog } from "../../ui/components/dialog";
import { StatusLine, useStatus, type Trouble } from "../../ui/components/status";
import { chooseFile } from "../../ui/files";
import { SERVER_URL } from "../../ui/site";
import { words } from "../../words/shelf";
import { useMenus, type Menus } from "../menus/context";
import { LinkTrouble, mayOpenLater } from "../sharing/link-trouble";
import { LevelDialog } from "./level-dialog";
import { PublishedPage, ReceivedPage } from "./pages";
import { place, turnTo } from "./place";
import { receive } from "./receive";
import { fetchLevel, type ShownLevel } from "./server";
import "./shelf.css";

/** Finds a level by its code as it was typed, and keeps it. One that came before needs no server. */
async function receiveByCode(store: Store, typed: string): Promise<ShownLevel> {
  const code = parseMessage(LevelCodeSchema, typed);
  try {
    if (!SERVER_URL) throw new Error(words.noServer);
    const shown = await fetchLevel(store, code);
    return { ...shown, notKept: receive(store, shown.recording, shown.published) };
  } catch (error) {
    const entry = receivedKeys(store.save)
      .map((key) => store.save.received[key]!)
      .find((each) => each.code === code);
    const recording = entry && recordingIn(entry);
    if (!recording) throw error;
    return { recording, code };
  }
}

async function receiveFile(store: Store, file: File): Promise<ShownLevel> {
  const { mode, level, run } = await readLevelFile(file);
  const recording = run ?? unplayed(mode, level);
  return { recording, notKept: receive(store, recording) };
}

/** Other people's levels: those that are published on the server, and those that have come to this device. */
function Shelf(): JSX.Element {
  const menus = useMenus();
  const { store, navigation, features } = menus;
  const status = useStatus();
  const typed = useSignal("");
  const presses = useSignal(0);
  const top = useRef<HTMLDivElement>(null);
  const tab = place.tab.value;
  const after = place.pages.value.at(-1) ?? null;
  useLayoutEffect(() => void (top.current!.parentElement!.scrollTop = 0), [tab, after]);

  function open(find: () => Promise<ShownLevel>): void {
    const hasMovedOn = navigation.hasMovedOn();
    void status.follow("", async () => {
      const shown = await find();
      if (!hasMovedOn()) navigation.open(<LevelDialog {...shown} />);
    });
  }
  const openCode = (): void => open(() => receiveByCode(store, typed.value));
  async function openFile(): Promise<void> {
    const file = await chooseFile();
    open(() => receiveFile(store, file));
  }
  function choose(chosen: typeof tab): void {
    // Pressing the page that is showing loads it again.
    presses.value++;
    void status.follow("", async () => turnTo(chosen));
  }

  return (
    <Dialog title={words.title} class="shelf" focusesContent>
      <div ref={top} class="ways">
        {SERVER_URL && <Tabs names={words.tabs} chosen={tab} onChoose={choose} />}
        {SERVER_URL && (
          <div class="by-code">
            <CodeField label={words.code} code={typed} onSubmit={openCode} />
            <button onClick={openCode}>{words.open}</button>
          </div>
        )}
        {!SERVER_URL && <h3>{words.tabs.received}</h3>}
      </div>
      <StatusLine shown={status.shown.value} />
      {tab === "received" ? (
        <ReceivedPage first={Number(after)} />
      ) : (
        <PublishedPage
          key={`${tab} ${after} ${presses.value}`}
          order={tab}
          after={after}
          status={status}
          onOpen={(code) => open(() => fetchLevel(store, code))}
        />
      )}
      <Actions key={tab}>
        {tab === "received" && <button onClick={openFile}>{words.openFile}</button>}
        <button onClick={() => features.open("editor", (it) => it.openEditor(menus))}>{words.make}</button>
      </Actions>
    </Dialog>
  );
}

export function openShelf({ navigation }: Menus): void {
  turnTo(place.tab.value);
  navigation.open(<Shelf />);
}

/** After a level that was started from the shelf: back to that level, where it can be liked. */
export function returnToShelf({ flow, loop, navigation }: Menus): void {
  if (flow.ignoresInput(loop.now)) return;
  flow.leave(loop.now);
  navigation.open(<Shelf />);
  navigation.open(<LevelDialog {...place.played!} />);
}

/** Opens the level that `?play=` names, and takes that out of the page's address. */
export async function openLinkedLevel({ store, flow, loop, navigation }: Menus, typed: string): Promise<void> {
  let view: JSX.Element;
  const address = new URL(location.href);
  address.searchParams.delete("play");
  try {
    view = <LevelDialog {...await receiveByCode(store, typed)} />;
  } catch (error) {
    view = <LinkTrouble title={words.levelTitle} trouble={error as Trouble} />;
    if (mayOpenLater(error as Trouble)) address.searchParams.set("play", typed);
  }
  history.replaceState(history.state, "", address);
  if (flow.isInRound) return;
  flow.pause(loop.now);
  navigation.open(view);
}
