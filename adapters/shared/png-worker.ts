import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { parentPort, workerData } from "node:worker_threads";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

// A worker thread that turns one SVG into a PNG, and then ends.

const packaged = (path: string): Promise<Buffer> => readFile(createRequire(import.meta.url).resolve(path));

// A container has no fonts of its own.
const [font] = await Promise.all([
  packaged("@fontsource/inter/files/inter-latin-500-normal.woff2"),
  initWasm(packaged("@resvg/resvg-wasm/index_bg.wasm")),
]);
const renderer = new Resvg(workerData, { fitTo: { mode: "zoom", value: 2 }, font: { fontBuffers: [font] } });
parentPort?.postMessage(renderer.render().asPng());
