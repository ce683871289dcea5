import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { packagePath } from "../../src/config/own-package.ts";
import type { Chart } from "../../src/domain/answer.ts";
import { chartSvg } from "./chart-svg.ts";

const oneAtATime = pLimit(1);
/** When many people ask about one service, its chart is drawn only once. */
const drawn = new LRUCache<string, Buffer>({
  max: 20,
  // A chart that is pushed out of the cache while it waits is still owed to its thread.
  ignoreFetchAbort: true,
  fetchMethod: (json) => oneAtATime(draw, JSON.parse(json)),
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
  const [png] = await once(worker, "message");
  return Buffer.from(png);
}
