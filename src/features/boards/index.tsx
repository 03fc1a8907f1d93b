import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { readRecording } from "../../games/recordings";
import { openDayOf } from "../../online/boards";
import { readRefusal, type RefusalCode } from "../../online/refusal";
import type { Recording } from "../../recording/recording";
import { rulesetOfLevel, type Level } from "../../simulation/level";
import { currentRuleset, type Rules } from "../../simulation/rules";
import { Dialog, Message } from "../../ui/components/dialog";
import { words } from "../../words/boards";
import { words as common } from "../../words/common";
import { useMenus, type Menus } from "../menus/context";
import { Boards, type BoardChoice } from "./boards";
import { NameForm } from "./name-form";
import { outbox, type PostableRun } from "./post-button";
import { posterOf } from "./poster";

export { openPublish, openShortLink } from "./stored-link";

/** The boards that a run is on, beginning with the one where it matters most. */
function boardsOf({ mode, setup }: Recording): BoardChoice {
  const { level, ruleset } = setup;
  const day = openDayOf(setup, Date.now());
  if (level) return { mode, ruleset, day, level, first: "level" };
  return { mode, ruleset, day, level, first: day ? "daily" : "allTime" };
}

interface PostProps {
  run: PostableRun;
  /** For a run that has been waiting since an earlier try: why it needs another name, or "". */
  waitingFor?: string;
}

/** Posts a run, and then gives way to its board. It asks for a name if the player has none on this server. */
function PostRun({ run, waitingFor }: PostProps): JSX.Element {
  const menus = useMenus();
  const { navigation, preferences } = menus;

  async function send(): Promise<void> {
    const hasMovedOn = navigation.hasMovedOn();
    await posterOf(menus).post(run.text);
    if (!hasMovedOn()) navigation.replace(<Boards {...boardsOf(run.recording)} />);
  }
  function discard(): void {
    outbox.remove(outbox.waiting);
    navigation.close();
  }
  // Whoever closes the dialog rather than give a name does not want this run posted.
  useLayoutEffect(
    () => () => {
      if (waitingFor === undefined && preferences.now.nameOnBoards === "no") outbox.remove([run.text]);
    },
    [],
  );

  const { title, explanation, posting } = words.post;
  return (
    <Dialog title={title}>
      <NameForm explanation={explanation} label={common.post} waiting={posting} send={send} trouble={waitingFor}>
        {waitingFor !== undefined && <button onClick={discard}>{words.post.discard}</button>}
      </NameForm>
    </Dialog>
  );
}

export function postRun({ navigation, flow, loop }: Menus, run: PostableRun): void {
  flow.pause(loop.now);
  navigation.open(<PostRun run={run} />);
}

export function explainNoPost({ navigation, flow, loop }: Menus, code: RefusalCode): void {
  flow.pause(loop.now);
  navigation.open(<Message title={words.post.title} text={readRefusal({ code, parameters: [] }).message} />);
}

export function askNameForWaiting({ navigation }: Menus, reason: string): void {
  const [text] = outbox.waiting;
  if (text) navigation.open(<PostRun run={{ text, recording: readRecording(text) }} waitingFor={reason} />);
}

/** Opens the boards of a game, by default the present one: at a level's, if it is given one. */
export function openBoards({ navigation, flow }: Menus, level: Level | null = null, rules: Rules = flow.rules): void {
  const ruleset = level ? rulesetOfLevel(rules, level) : currentRuleset(rules).id;
  navigation.open(
    <Boards mode={rules.name} ruleset={ruleset} day={null} level={level} first={level ? "level" : "daily"} />,
  );
}

/** Sends the runs and the name that an earlier visit could not. */
export function sendWaiting(menus: Menus): Promise<void> {
  return posterOf(menus).sendWaiting();
}

export function agreeOnName(menus: Menus): Promise<void> {
  return posterOf(menus).agreeOnName();
}
