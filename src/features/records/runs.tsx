import type { ComponentChild, JSX } from "preact";
import type { Entry } from "../../progress/save";
import { tableOf, type CourseKey } from "../../progress/shared-runs";
import { loadRecording } from "../../progress/stored-runs";
import { displayName } from "../../recording/recording";
import { Actions } from "../../ui/components/controls";
import { Message } from "../../ui/components/dialog";
import { Typed } from "../../ui/components/text";
import { words as common } from "../../words/common";
import { words } from "../../words/records";
import { words as replayWords } from "../../words/replay";
import { useMenus, type Menus } from "../menus/context";
import { race, watch, type OwnedRun } from "../replay";

/** A run of the save, and whose it is. */
type ListedRun = Entry & { isOwn: boolean };

function isKept({ store }: Menus, { recording }: ListedRun): boolean {
  return store.recordings.lengthOf(recording) > 0;
}

/** Returns the recordings that can be read, and tells the player if there are none. */
function read({ store, navigation }: Menus, runs: readonly ListedRun[]): OwnedRun[] {
  const readable = runs.flatMap((run) => {
    const recording = loadRecording(store, run);
    return recording ? [{ recording, isOwn: run.isOwn }] : [];
  });
  if (readable.length === 0) navigation.open(<Message title={replayWords.title} text={replayWords.unreadable} />);
  return readable;
}

function watchListed(menus: Menus, run: ListedRun): void {
  const [found] = read(menus, [run]);
  const friendText = run.isOwn ? null : menus.store.recordings.get(run.recording);
  if (found) void watch(menus, found.recording, { friendText, isShareable: true });
}

function raceListed(menus: Menus, runs: readonly ListedRun[]): void {
  const found = read(menus, runs);
  if (found.length > 0) void race(menus, found);
}

interface TableProps<Run> {
  runs: readonly Run[];
  caption(run: Run): ComponentChild;
  /** Without this, the runs whose recording was kept can be watched and raced. */
  isReadOnly?: boolean;
}

export function RunsTable<Run extends ListedRun>({ runs, caption, isReadOnly }: TableProps<Run>): JSX.Element {
  const menus = useMenus();
  return (
    <table class="runs">
      <tbody>
        {runs.map((run) => (
          <tr key={run.id}>
            <th scope="row">{run.score}</th>
            <td>{caption(run)}</td>
            <td>
              {!isReadOnly && isKept(menus, run) && (
                <>
                  <button aria-label={words.watchRun(run.score)} onClick={() => watchListed(menus, run)}>
                    {common.watch}
                  </button>
                  <button aria-label={words.raceRun(run.score)} onClick={() => raceListed(menus, [run])}>
                    {common.race}
                  </button>
                </>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface CourseProps {
  course: CourseKey;
  isReadOnly?: boolean;
}

/** Friends' runs on a course beside the player's own, and a button to race several at once. */
export function FriendsTable({ course, isReadOnly }: CourseProps): JSX.Element {
  const menus = useMenus();
  const runs = tableOf(menus.save.value, course);
  const friends = runs.filter((run) => !run.isOwn && isKept(menus, run));
  return (
    <>
      {!isReadOnly && friends.length > 1 && (
        <Actions>
          <button onClick={() => raceListed(menus, friends)}>{words.raceAll(friends.length)}</button>
        </Actions>
      )}
      <RunsTable
        runs={runs}
        isReadOnly={isReadOnly}
        caption={(run) => (run.isOwn ? words.you : <Typed>{displayName(run)}</Typed>)}
      />
    </>
  );
}

/** The same under a heading, if there is anybody to compare with. */
export function Comparison(props: CourseProps): JSX.Element | null {
  if (tableOf(useMenus().save.value, props.course).length < 2) return null;
  return (
    <>
      <h3>{words.onThisCourse}</h3>
      <FriendsTable {...props} />
    </>
  );
}
