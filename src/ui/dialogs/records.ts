import { PRESENTATIONS } from "../../games/presentations";
import { dailiesOf, recordsByRuleset, recordsOf, totalsOf } from "../../progress/records";
import type { Entry, Records, Save } from "../../progress/save";
import { isOn } from "../../progress/shared-runs";
import { currentRuleset, type Rules } from "../../simulation/rules";
import { element } from "../dom";
import { formatDate, formatDay } from "../../words/dates";
import { GAME_NAMES } from "../words";
import { showDialog } from "./dialog";
import { friendsTable, runsTable, type ListedRun, type RecordingActions } from "./runs";

const DAILIES_SHOWN = 30;

const heading = (words: string): HTMLElement => element("h3", {}, words);
const own = <Run extends Entry>(run: Run): Run & ListedRun => ({ ...run, isOwn: true });

function tablesOf(records: Records, suffix: string, actions: RecordingActions): HTMLElement[] {
  const dailies = dailiesOf(records).slice(0, DAILIES_SHOWN);
  return [
    heading(`Best runs${suffix}`),
    records.runs.length > 0
      ? runsTable(records.runs.map(own), ({ date }) => formatDate(date), actions)
      : element("p", {}, "None yet. Your ten best will be here."),
    ...(dailies.length > 0
      ? [heading(`Daily challenges${suffix}`), runsTable(dailies.map(own), ({ day }) => formatDay(day), actions)]
      : []),
  ];
}

/** A game's lifetime totals, its best runs and dailies under each ruleset, and the runs that friends have sent. */
export function showRecords(save: Save, rules: Rules, actions: RecordingActions): void {
  const { name: mode } = rules;
  const { id: current } = currentRuleset(rules);
  const totals = totalsOf(save, mode);
  const tiles = Object.entries(PRESENTATIONS[mode].totals).map(([key, words]) =>
    element("div", {}, element("b", {}, (totals[key] ?? 0).toLocaleString()), words(totals[key] ?? 0)),
  );
  const suffixOf = (ruleset: number): string => (ruleset === current ? "" : ` (ruleset ${ruleset})`);
  const others = recordsByRuleset(save, mode).filter(([ruleset, { runs }]) => ruleset !== current && runs.length > 0);
  const courses = save.friends.filter((friend, i, all) => friend.mode === mode && all.findIndex(isOn(friend)) === i);
  showDialog(
    `${GAME_NAMES[mode]} records`,
    "",
    element("div", { className: "totals" }, ...tiles),
    ...tablesOf(recordsOf(save, mode, current), "", actions),
    ...courses.flatMap((course) => [
      heading(`Friends on “${course.seed.slice(0, 20)}”${suffixOf(course.ruleset)}`),
      ...friendsTable(save, course, actions),
    ]),
    ...others.flatMap(([ruleset, records]) => tablesOf(records, suffixOf(ruleset), actions)),
  );
}
