import { setFlagsFromString } from "node:v8";

/** Has V8 spend less memory. A server calls this before it loads the libraries that use WebAssembly. */
export function limitMemory(): void {
  // Optimising the HTTP parser and the chart renderer takes 100 MB, which the process never gives back.
  setFlagsFromString("--no-wasm-dynamic-tiering");
  setFlagsFromString("--no-wasm-tier-up");
  // Where memory is plentiful, V8 lets the heap grow to four times what is in use before it collects garbage.
  setFlagsFromString("--heap-growing-percent=20");
}
