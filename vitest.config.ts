import { defineConfig } from "vitest/config";

/** These stay beside their kind, but run with the release tests, so that `npm test` takes under ten minutes. */
const SLOW = "tests/**/*.slow.test.ts";
/** These need the built game, or the built `icejump` command. */
const BUILT = "tests/{browser,served}/*.test.ts";
const RELEASE = "tests/release/*.test.ts";
/** Seven browsers have to keep up with a real server's clock, so nothing else runs beside this. */
const LESSON = "tests/release/lesson.test.ts";
/** These use a data folder in `npm test`, and run again on PostgreSQL with the release tests. */
const ON_BOTH_DATABASES = "tests/served/{boards,links,shelf,names,rooms,teacher,fuzz,stored,upgrade}.test.ts";
const CLASS = "tests/served/class.slow.test.ts";

export default defineConfig({
  test: {
    // Nothing here is a test of speed: the limits are only there to end a hang.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 120_000 } },
    maxWorkers: 2,
    projects: [
      { extends: true, test: { name: "node", include: ["tests/**/*.test.ts"], exclude: [BUILT, RELEASE, SLOW] } },
      {
        extends: true,
        test: { name: "browser", include: [BUILT], exclude: [SLOW], globalSetup: "tests/browser/setup.ts" },
      },
      {
        extends: true,
        test: {
          name: "release",
          include: [RELEASE, SLOW],
          exclude: [LESSON],
          globalSetup: ["tests/release/setup.ts", "tests/browser/setup.ts"],
        },
      },
      {
        extends: true,
        test: {
          name: "postgres",
          include: [ON_BOTH_DATABASES, CLASS],
          globalSetup: ["tests/release/setup.ts", "tests/release/postgres-setup.ts", "tests/browser/setup.ts"],
        },
      },
      {
        extends: true,
        test: { name: "lesson", include: [LESSON], globalSetup: "tests/browser/setup.ts", sequence: { groupOrder: 1 } },
      },
    ],
  },
});
