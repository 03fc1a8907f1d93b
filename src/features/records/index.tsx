import type { JSX } from "preact";
import { PRESENTATIONS } from "../../games/presentations";
import { dailiesOf, recordsByRuleset, recordsKey, recordsOf, totalsOf } from "../../progress/records";
import type { Entry, Records } from "../../progress/save";
import { isOn } from "../../progress/shared-runs";
import { currentRuleset, type Rules } from "../../simulation/rules";
import { Dialog } from "../../ui/components/dialog";
import { formatDate, formatDay } from "../../words/dates";
import { words } from "../../words/records";
import { useMenus, type Menus } from "../menus/context";
import { FriendsTable, RunsTable } from "./runs";
import "./records.css";
import { words as common } from "../../words/common";

const DAILIES_SHOWN = 30;
const SEED_SHOWN = 20;

function own<Run extends Entry>(run: Run): Run & { isOwn: boolean } {
  return { ...run, isOwn: true };
}

function OwnRuns({ records, heading }: { records: Records; heading(text: string): string }): JSX.Element {
  const dailies = dailiesOf(records).slice(0, DAILIES_SHOWN);
  return (
    <>
      <h3>{heading(words.bestRuns)}</h3>
      {records.runs.length > 0 ? (
        <RunsTable runs={records.runs.map(own)} caption={({ date }) => formatDate(date)} />
      ) : (
        <p>{words.noRuns}</p>
      )}
      {dailies.length > 0 && (
        <>
          <h3>{heading(words.dailies)}</h3>
          <RunsTable runs={dailies.map(own)} caption={({ day }) => formatDay(day)} />
        </>
      )}
    </>
  );
}

/** A game's lifetime totals, its best runs and dailies under each ruleset, and the runs that friends have sent. */
function RecordsDialog({ rules }: { rules: Rules }): JSX.Element {
  const save = useMenus().save.value;
  const mode = rules.name;
  const current = currentRuleset(rules).id;
  const totals = totalsOf(save, mode);
  const headingUnder = (ruleset: number) => (text: string) =>
    ruleset === current ? text : words.underRuleset(text, ruleset);
  const earlier = recordsByRuleset(save, mode).filter(([ruleset, { runs }]) => ruleset !== current && runs.length > 0);
  const assisted = recordsByRuleset(save, recordsKey(mode, true)).filter(([, { runs }]) => runs.length > 0);
  const courses = save.friends.filter((friend, i, all) => friend.mode === mode && all.findIndex(isOn(friend)) === i);
  return (
    <Dialog title={words.title(PRESENTATIONS[mode].name)}>
      <div class="totals">
        {Object.entries(PRESENTATIONS[mode].totals).map(([count, wordFor]) => (
          <div>
            <b>{(totals[count] ?? 0).toLocaleString()}</b>
            {wordFor(totals[count] ?? 0)}
          </div>
        ))}
      </div>
      <OwnRuns records={recordsOf(save, mode, current)} heading={headingUnder(current)} />
      {assisted.map(([ruleset, records]) => (
        <OwnRuns records={records} heading={(text) => common.withAssist(headingUnder(ruleset)(text))} />
      ))}
      {courses.map((course) => (
        <>
          <h3>{headingUnder(course.ruleset)(words.friendsOn(course.seed.slice(0, SEED_SHOWN)))}</h3>
          <FriendsTable course={course} />
        </>
      ))}
      {earlier.map(([ruleset, records]) => (
        <OwnRuns records={records} heading={headingUnder(ruleset)} />
      ))}
    </Dialog>
  );
}

export function openRecords({ navigation, flow }: Menus): void {
  navigation.open(<RecordsDialog rules={flow.rules} />);
}
