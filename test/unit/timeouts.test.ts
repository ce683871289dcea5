import { setImmediate as nextRound } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, it } from "vitest";
import { withTimeout } from "../../src/domain/time.ts";

it("times out also after a garbage collection", async () => {
  setFlagsFromString("--expose-gc");
  const signal = withTimeout(new AbortController().signal, 200);
  await nextRound();
  runInNewContext("gc")();
  await expect.poll(() => signal.reason?.name).toBe("TimeoutError");
});
