import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import type { Runtime } from "../domain/ports/runtime.ts";

export const MAX_ATTEMPTS = 5;
/** From this attempt on, a step may be what brings the process down. */
const FIRST_SUSPECT_ATTEMPT = 4;
const SUSPECTS_AT_A_TIME = 10;
/** Restarts come in bursts, as when a node is lost. One burst must not use up all of a message's attempts. */
const LAST_WAIT_MS = 10_000;
const CHECK_MS = 250;

/**
 * A message that crashes the process also fails every turn that runs beside it. To find the one at fault, turns on
 * their fourth attempt run a few at a time. The last attempt is put off, and then runs alone.
 * The returned function waits for such a place, and resolves with the function that frees it.
 */
export function quarantine(
  runtime: Runtime,
): (attempt: number, stopping: AbortSignal) => Promise<() => void> {
  const [few, alone] = [pLimit(SUSPECTS_AT_A_TIME), pLimit(1)];
  return async (attempt, stopping) => {
    if (attempt < FIRST_SUSPECT_ATTEMPT || attempt > MAX_ATTEMPTS) return () => {};
    const isLast = attempt === MAX_ATTEMPTS;
    // If the process crashes during this wait, no attempt is counted, and the wait begins again in another.
    const untilMs = runtime.nowMs() + LAST_WAIT_MS;
    while (isLast && runtime.nowMs() < untilMs && !stopping.aborted) await sleep(CHECK_MS);
    const limit = isLast ? alone : few;
    return new Promise((admit) => void limit(() => new Promise<void>((leave) => admit(leave))));
  };
}
