import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Nothing here is a test of speed: the limits are only there to end a hang.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    maxWorkers: 2,
    projects: [
      {
        extends: true,
        test: {
          name: "node",
          include: ["tests/**/*.test.ts"],
          exclude: ["tests/browser/**", "tests/served/**", "tests/release/**"],
        },
      },
      {
        extends: true,
        test: {
          name: "release",
          include: ["tests/release/*.test.ts"],
          globalSetup: ["tests/release/setup.ts", "tests/browser/setup.ts"],
        },
      },
      {
        extends: true,
        test: { name: "browser", include: ["tests/{browser,served}/*.test.ts"], globalSetup: "tests/browser/setup.ts" },
      },
    ],
  },
});
