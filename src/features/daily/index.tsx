import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Endless } from "../../activity/activity";
import { PRESENTATIONS } from "../../games/presentations";
import { streakOf } from "../../progress/dailies";
import { MISSION_REWARD, missionsOf } from "../../progress/missions";
import { recordsKey, recordsOf } from "../../progress/records";
import type { Records } from "../../progress/save";
import { dailySeed, weekdayOf } from "../../simulation/daily";
import { addDays } from "../../simulation/days";
import { currentRuleset } from "../../simulation/rules";
import { copyText } from "../../ui/clipboard";
import { Actions, variables } from "../../ui/components/controls";
import { Dialog } from "../../ui/components/dialog";
import { SERVER_URL, siteAddress } from "../../ui/site";
import { words as common } from "../../words/common";
import { words } from "../../words/daily";
import { formatDay } from "../../words/dates";
import { useMenus, type Menus } from "../menus/context";
import { startActivity } from "../replay";
import { dailyOf } from "./activity";
import "./daily.css";

const WEEKS_SHOWN = 3;

/** The dates from Monday to Sunday of the week that is so many weeks before a day's. */
function weekOf(day: string, weeksBack: number = 0): string[] {
  const monday = addDays(day, -weekdayOf(dailySeed(day))! - 7 * weeksBack);
  return words.weekdays.map((_, i) => addDays(monday, i));
}

function Calendar({ dailies, today }: { dailies: Records["dailies"]; today: string }): JSX.Element {
  const weeks = Array.from({ length: WEEKS_SHOWN }, (_, i) => weekOf(today, WEEKS_SHOWN - 1 - i));
  return (
    <table class="calendar">
      <caption>{words.calendar}</caption>
      <thead>
        <tr>
          {words.weekdays.map((name) => (
            <th scope="col">{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {weeks.map((week) => (
          <tr>
            {week.map((day) => (
              <td key={day} aria-current={day === today ? "date" : undefined}>
                <span>{Number(day.slice(-2))}</span>
                {dailies[day] && <b>{dailies[day].score}</b>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Missions(): JSX.Element[] {
  return missionsOf(useMenus().save.value, PRESENTATIONS).map(({ series, task, progress, target }) => (
    <div key={task} class="mission" style={variables({ done: `${(100 * progress) / target}%` })}>
      <span>{series === "all" ? task : words.missionIn(PRESENTATIONS[series].name, task)}</span>
      <span>
        {progress}/{target}
      </span>
    </div>
  ));
}

/** Today's challenge with its twist, the open missions, and the streak with its calendar. */
function Daily({ home }: { home: Endless }): JSX.Element {
  const menus = useMenus();
  const [save, today] = [menus.save.value, menus.today.value];
  const mode = home.rules.name;
  const { name, twists } = PRESENTATIONS[mode];
  const [plain, assisted] = [false, true].map(
    (assist) => recordsOf(save, recordsKey(mode, assist), currentRuleset(home.rules).id).dailies,
  );
  // A day that was played both ways shows the run with no assist.
  const dailies = { ...assisted, ...plain };
  const weekday = weekdayOf(dailySeed(today))!;
  const twist = twists?.[weekday];
  const streak = streakOf(save, mode, today);
  const copied = useSignal({ day: "", message: "" });

  async function copyResult(): Promise<void> {
    const { score } = dailies[today]!;
    const squares = weekOf(today)
      .slice(0, weekday + 1)
      .map((day) => (dailies[day] ? "🟦" : "⬜"));
    const result = twist ? words.resultWithTwist(name, today, score, twist) : words.result(name, today, score);
    const text = [
      plain![today] ? result : common.withAssist(result),
      `${squares.join("")} ${words.streak(streak)}`,
      `${siteAddress()}?mode=${mode}&seed=${dailySeed(today)}`,
    ].join("\n");
    copied.value = { day: today, message: `${(await copyText(text)) ? words.copied : words.copyByHand}\n${text}` };
  }

  return (
    <Dialog title={words.title}>
      <p class="claim">
        <span>{words.gameAndDay(name, formatDay(today))}</span>
        <b class="twist">{twist}</b>
        <span>{twists ? words.twistExplained(twists[(weekday + 1) % 7]!) : words.sameForAll}</span>
      </p>
      {home.players > 1 && <p class="trouble">{words.twoPlayers}</p>}
      <Actions>
        {dailies[today] && <button onClick={copyResult}>{words.copyResult}</button>}
        {SERVER_URL && (
          <button onClick={() => menus.features.open("boards", (it) => it.openBoards(menus))}>{common.board}</button>
        )}
        <button class="primary" onClick={() => startActivity(menus, dailyOf(menus.store, home))}>
          {common.play}
        </button>
      </Actions>
      <p role="status" class="result" translate={false}>
        {copied.value.day === today ? copied.value.message : ""}
      </p>
      <h3>{words.missions(MISSION_REWARD)}</h3>
      <Missions />
      <h3>{streak > 0 ? words.streak(streak) : words.noStreak}</h3>
      <Calendar dailies={dailies} today={today} />
    </Dialog>
  );
}

export function openDaily({ navigation, flow }: Menus): void {
  navigation.open(<Daily home={flow.home} />);
}
