import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const common = {
  // No test patches a module, so files can share what a worker has loaded.
  isolate: false,
  testTimeout: 90_000,
  hookTimeout: 90_000,
  expect: { poll: { timeout: 30_000, interval: 20 } },
};

export default defineConfig({
  test: {
    // Most tests wait more than they work.
    maxWorkers: availableParallelism() + 1,
    projects: [
      { test: { name: "local", include: ["test/{unit,contract,acceptance}/**/*.test.ts"], ...common } },
      { test: { name: "real", include: ["test/real/**/*.test.ts"], ...common } },
      { test: { name: "install", include: ["test/install/*.test.ts"], ...common, testTimeout: 600_000 } },
      { test: { name: "model", include: ["test/model/*.test.ts"], ...common, testTimeout: 3_000_000 } },
      { test: { name: "chaos", include: ["test/chaos/*.test.ts"], ...common, testTimeout: 1_800_000 } },
      { test: { name: "bench", include: ["bench/*.bench.ts"], ...common, testTimeout: 1_800_000 } },
    ],
  },
});
