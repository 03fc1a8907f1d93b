import { NO_ASSIST } from "../../src/simulation/assist";
import { expect, test } from "vitest";
import { Attempt } from "../../src/activity/attempt";
import { CATALOG } from "../../src/games/catalog";

test.for([
  ["stack", 3],
  ["climb", 0],
])("a newcomer's run of %s has %i lessons, so a game that teaches none can be posted at once", ([mode, lessons]) => {
  const activity = { kind: "endless", rules: CATALOG[mode].rules, players: 1, seed: "first" };
  const attempt = new Attempt(activity, { isSplash: false, isBot: false, lab: null, lessons: 3, assist: NO_ASSIST });
  expect(attempt.timeline.setup.lessons).toBe(lessons);
});
