import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { LRUCache } from "lru-cache";
import type { Chart } from "../../src/domain/answer.ts";
import { chartSvg } from "./chart-svg.ts";

const packaged = (path: string): Promise<Buffer> => readFile(createRequire(import.meta.url).resolve(path));

// A container has no fonts of its own.
const [font] = await Promise.all([
  packaged("@fontsource/inter/files/inter-latin-500-normal.woff2"),
  initWasm(packaged("@resvg/resvg-wasm/index_bg.wasm")),
]);

/** Drawing holds the event loop for some 50 ms, and a crowd that asks about one service gets one picture. */
const drawn = new LRUCache<string, Buffer>({ max: 20, memoMethod: draw });

export function chartPng(chart: Chart): Buffer {
  return drawn.memo(chartSvg(chart));
}

function draw(svg: string): Buffer {
  const renderer = new Resvg(svg, {
    fitTo: { mode: "zoom", value: 2 },
    font: { fontBuffers: [font] },
  });
  const image = renderer.render();
  const png = Buffer.from(image.asPng());
  image.free();
  renderer.free();
  return png;
}
