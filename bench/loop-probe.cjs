// Loaded into a process with --require. At SIGUSR2 it writes down the longest round of the event loop since the last
// signal: by the clock, and in the main thread's CPU time, which other processes on the machine do not add to.
const { readFileSync, writeFileSync } = require("node:fs");

const now = () => ({
  ms: performance.now(),
  cpuMs: Number.parseInt(readFileSync("/proc/thread-self/schedstat", "utf8"), 10) / 1e6,
});
let last = now();
let longest = { ms: 0, cpuMs: 0 };
setInterval(() => {
  const next = now();
  for (const key of ["ms", "cpuMs"]) longest[key] = Math.max(longest[key], Math.round(next[key] - last[key]));
  last = next;
}, 2).unref();
process.on("SIGUSR2", () => {
  writeFileSync(process.env.LOOP_PROBE_FILE, JSON.stringify(longest));
  longest = { ms: 0, cpuMs: 0 };
});
