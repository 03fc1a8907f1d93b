import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useContext, useLayoutEffect, useMemo } from "preact/hooks";
import { PRESENTATIONS } from "../../games/presentations";
import { keyOfLevel, removeReceived } from "../../progress/received";
import { displayName, oneLine } from "../../recording/recording";
import { Confirm } from "../../ui/components/confirm";
import { Actions } from "../../ui/components/controls";
import { Dialog, DialogPlace } from "../../ui/components/dialog";
import { StatusLine, useStatus } from "../../ui/components/status";
import { fill, Typed } from "../../ui/components/text";
import { notify } from "../../ui/notices";
import { SERVER_URL } from "../../ui/site";
import { words as common } from "../../words/common";
import { words } from "../../words/shelf";
import { useMenus } from "../menus/context";
import { playLevel } from "../replay";
import { place } from "./place";
import { PublishedButtons } from "./published";
import { receive } from "./receive";
import { fetchLevel, type ShownLevel } from "./server";
import { LevelSummary } from "./summary";

/** One level of the shelf, published or received, and all that can be done with it. */
export function LevelDialog(shown: ShownLevel): JSX.Element {
  const menus = useMenus();
  const { store, save, navigation, features } = menus;
  const { close } = useContext(DialogPlace);
  const { code } = shown;
  /** Its maker may have published it again since it was received. */
  const latest = useSignal(shown.recording);
  const recording = latest.value;
  const { mode } = recording;
  const level = recording.setup.level!;
  const key = useMemo(() => keyOfLevel(mode, level), []);
  const published = useSignal(shown.published);
  const status = useStatus();
  const listed = published.value;

  useLayoutEffect(() => {
    if (shown.notKept) status.shown.value = { message: shown.notKept };
    // A received level is played all the same if the server is out of reach, or no longer has it.
    if (code && SERVER_URL && !listed)
      fetchLevel(store, code).then(
        (fetched) => ([published.value, latest.value] = [fetched.published, fetched.recording]),
        () => {},
      );
  }, []);

  function play(isRace: boolean): void {
    const notKept = listed && receive(store, recording, listed);
    if (notKept && !shown.notKept) notify(notKept);
    place.played = { recording, code };
    void playLevel(menus, mode, level, { isFromShelf: true, against: isRace ? recording : undefined });
  }
  function remove(): void {
    removeReceived(store, key);
    close();
  }
  const remix = (): unknown => features.open("editor", (it) => it.openEditor(menus, { mode, level, run: null }));

  const footer = (
    <footer>
      <Actions>
        {recording.ticks > 0 && <button onClick={() => play(true)}>{code ? words.raceMaker : common.race}</button>}
        <button class="primary" onClick={() => play(false)}>
          {common.play}
        </button>
      </Actions>
    </footer>
  );
  return (
    <Dialog title={words.levelTitle} class="shelved" footer={footer} focusesContent>
      <LevelSummary mode={mode} level={level} difficulty={listed?.difficulty}>
        <h3>
          <Typed>{oneLine(level.title) || words.untitled}</Typed>
        </h3>
        <span>{fill(code ? words.by : words.from, <Typed>{displayName(recording)}</Typed>)}</span>
      </LevelSummary>
      {listed && (
        <p class="facts">
          <span>{fill(words.codeIs, <b translate={false}>{listed.code}</b>)}</span>
          <span>{words.finishers(listed.finishers)}</span>
          <span>{words.likes(listed.likes)}</span>
        </p>
      )}
      <StatusLine shown={status.shown.value} />
      <Actions key={!listed}>
        {listed && <PublishedButtons published={published} ticks={recording.ticks} status={status} />}
        {PRESENTATIONS[mode].loadEditor && <button onClick={remix}>{common.remix}</button>}
        {save.value.received[key]?.text && (
          <button onClick={() => navigation.open(<Confirm {...words.confirmRemove} onConfirm={remove} />)}>
            {words.remove}
          </button>
        )}
      </Actions>
    </Dialog>
  );
}
