import { PRESENTATIONS } from "../../games/presentations";
import { streakOf } from "../../progress/dailies";
import { MISSION_REWARD, missionsOf } from "../../progress/missions";
import { recordsOf } from "../../progress/records";
import type { Records, Save } from "../../progress/save";
import { dailySeed, weekdayOf } from "../../simulation/daily";
import { addDays } from "../../simulation/days";
import { currentRuleset, type Rules } from "../../simulation/rules";
import { copyText } from "../clipboard";
import { element } from "../dom";
import type { OpenBoard } from "../online/boards";
import { siteAddress } from "../site";
import { formatDay } from "../../words/dates";
import { counted, GAME_NAMES } from "../words";
import { button, showDialog } from "./dialog";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const WEEKS_SHOWN = 3;

function calendar({ dailies }: Records, today: string, weekday: number): HTMLElement {
  function cell(offset: number): HTMLElement {
    const day = addDays(today, offset);
    const score = dailies[day] ? [element("b", {}, String(dailies[day].score))] : [];
    return element("td", { ariaCurrent: offset === 0 ? "date" : null }, String(Number(day.slice(-2))), ...score);
  }
  const weeks = Array.from({ length: WEEKS_SHOWN }, (_, week) =>
    element("tr", {}, ...WEEKDAYS.map((__, i) => cell(7 * (week + 1 - WEEKS_SHOWN) + i - weekday))),
  );
  const head = element("tr", {}, ...WEEKDAYS.map((name) => element("th", { scope: "col" }, name)));
  return element(
    "table",
    { className: "calendar" },
    element("caption", {}, "Each day, with your best score"),
    element("thead", {}, head),
    element("tbody", {}, ...weeks),
  );
}

function missionRows(save: Save): HTMLElement[] {
  return missionsOf(save, PRESENTATIONS).map(({ series, task, progress, target }) => {
    const words = series === "all" ? task : `${GAME_NAMES[series]}: ${task}`;
    const row = element("div", { className: "mission" }, words, element("span", {}, `${progress}/${target}`));
    row.style.setProperty("--done", `${(100 * progress) / target}%`);
    return row;
  });
}

/** Today's challenge with its twist, the streak and the calendar, and the open missions. */
export function showDaily(
  save: Save,
  rules: Rules,
  today: string,
  play: () => void,
  openBoard: OpenBoard | null,
): void {
  const mode = rules.name;
  const records = recordsOf(save, mode, currentRuleset(rules).id);
  const weekday = weekdayOf(dailySeed(today))!;
  const twists = PRESENTATIONS[mode].twists!;
  const streak = streakOf(save, mode, today);
  const inRow = `${streak} ${counted(streak, "day")} in a row`;
  const best = records.dailies[today];
  const status = element("p", { role: "status", className: "result" });

  async function copyResult(): Promise<void> {
    const week = WEEKDAYS.slice(0, weekday + 1).map((_, i) =>
      records.dailies[addDays(today, i - weekday)] ? "🟦" : "⬜",
    );
    const text = [
      `IceJump ${GAME_NAMES[mode]}, ${today} (${twists[weekday]!}): ${best!.score}`,
      `${week.join("")} ${inRow}`,
      `${siteAddress()}?mode=${mode}&seed=${dailySeed(today)}`,
    ].join("\n");
    status.textContent = `${(await copyText(text)) ? "Copied" : "Copy this"}:\n${text}`;
  }

  showDialog(
    "Daily challenge",
    "",
    element(
      "p",
      { className: "claim" },
      `${GAME_NAMES[mode]}, ${formatDay(today)}`,
      element("b", { className: "twist" }, twists[weekday]!),
      `Today they come from the start, and often. Tomorrow: ${twists[(weekday + 1) % 7]!.toLowerCase()}.`,
    ),
    element(
      "div",
      { className: "actions" },
      ...(best ? [button("Copy result", copyResult)] : []),
      ...(openBoard ? [button("Board", () => openBoard())] : []),
      button("Play", play, { className: "primary" }),
    ),
    status,
    element("h3", {}, `Missions: ${MISSION_REWARD} fish each`),
    ...missionRows(save),
    element("h3", {}, streak > 0 ? inRow : "Start a streak"),
    calendar(records, today, weekday),
  );
}
