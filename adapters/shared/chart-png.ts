import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { packagePath } from "../../src/config/own-package.ts";
import type { Chart } from "../../src/domain/answer.ts";
import { chartSvg } from "./chart-svg.ts";

const DRAW_TIMEOUT_MS = 20_000;
/** Each waiting chart holds up its thread's later posts, and takes one of the places for deliveries. */
const MAX_WAITING = 10;

const oneAtATime = pLimit(1);
/** When many people ask about one service, its chart is drawn only once. */
const drawn = new LRUCache<string, Buffer>({
  max: 20,
  // A chart that is pushed out of the cache while it waits is still owed to its thread.
  ignoreFetchAbort: true,
  async fetchMethod(json) {
    if (oneAtATime.pendingCount >= MAX_WAITING) throw new Error("too many charts are waiting to be drawn");
    return oneAtATime(draw, JSON.parse(json));
  },
});

export function chartPng(chart: Chart): Promise<Buffer> {
  return drawn.forceFetch(JSON.stringify(chart));
}

/** In a thread of its own, drawing does not block the event loop, and the renderer's memory is freed afterwards. */
async function draw(chart: Chart): Promise<Buffer> {
  const worker = new Worker(packagePath("dist/adapters/shared/png-worker.js"), {
    workerData: chartSvg(chart),
    execArgv: [],
  });
  const signal = AbortSignal.timeout(DRAW_TIMEOUT_MS);
  const [png] = await once(worker, "message", { signal }).finally(() => worker.terminate());
  return Buffer.from(png);
}
