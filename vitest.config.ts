import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const common = {
  // No test patches a module, so files can share what a worker has loaded.
  isolate: false,
  testTimeout: 90_000,
  hookTimeout: 90_000,
  expect: { poll: { timeout: 30_000, interval: 20 } },
};

/** V8 works in the background to make one process faster. Here, that takes the cores from the other tests. */
const LESS_BACKGROUND_WORK = [
  "--single-threaded-gc",
  // Node 20 optimises a function after very little use. Later versions do not have this flag.
  ...(process.versions.node.startsWith("20.") ? ["--interrupt-budget=2000000"] : []),
];

const local = {
  // Many of these tests wait for one of Belay's timers, so the cores have room for another worker.
  maxWorkers: availableParallelism() + 2,
  // Vitest wants a project with its own number of workers in its own group.
  sequence: { groupOrder: 1 },
  provide: { programFlags: LESS_BACKGROUND_WORK },
  execArgv: [
    ...LESS_BACKGROUND_WORK,
    // A larger heap is collected less often, and the next file needs the same functions again.
    "--min-semi-space-size=64",
    "--max-semi-space-size=64",
    "--initial-old-space-size=512",
    "--no-flush-bytecode",
    // As in `belay serve`. Otherwise the chart renderer is optimised again for every chart.
    "--no-wasm-dynamic-tiering",
    "--no-wasm-tier-up",
  ],
};

export default defineConfig({
  test: {
    // Most tests wait more than they work.
    maxWorkers: availableParallelism() + 1,
    projects: [
      {
        test: {
          name: "local",
          include: ["test/{unit,contract,acceptance}/**/*.test.ts"],
          ...common,
          ...local,
        },
      },
      { test: { name: "real", include: ["test/real/**/*.test.ts"], ...common } },
      { test: { name: "install", include: ["test/install/*.test.ts"], ...common, testTimeout: 600_000 } },
      { test: { name: "model", include: ["test/model/*.test.ts"], ...common, testTimeout: 3_000_000 } },
      { test: { name: "chaos", include: ["test/chaos/*.test.ts"], ...common, testTimeout: 1_800_000 } },
      { test: { name: "bench", include: ["bench/*.bench.ts"], ...common, testTimeout: 1_800_000 } },
    ],
  },
});
