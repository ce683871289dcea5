import { addAbortListener, setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

/** A timer that is later than this shows that the process has other things to do. */
const CALM_MS = 3;
/** However busy the process is, one piece of work starts after this long. */
const LONGEST_WAIT_MS = 100;
const GROUP_SIZE = 24;
/** On a machine that is short of CPU, timers are always late. One at a time would then mean ten a second. */
const BUSY_GROUP_SIZE = 8;

/** Work that has waited longest goes first. For a job that a crash interrupted, that wait began in another process. */
export type Turnstile = (waitingSinceMs?: number) => Promise<void>;

/**
 * Lets work start whenever the event loop has room. An acknowledgement takes several rounds of the loop, and hundreds
 * of turns that began together would stretch each round past what Slack waits for. While `isQuiet`, work starts in
 * groups, which share their round trips to Redis and so save a third of the CPU time. Otherwise, a backlog keeps the
 * event loop busy for at most `busiestShare` of the time.
 */
export function turnstile(isQuiet: () => boolean = () => false, busiestShare = 1): Turnstile {
  const waiting: { sinceMs: number; admit(): void }[] = [];
  let isAdmitting = false;
  async function admitAll(): Promise<void> {
    isAdmitting = true;
    // Work that has nothing before it starts at once.
    for (let count = 1; waiting.length > 0; ) {
      for (const { admit } of waiting.splice(0, count)) admit();
      const hasRoom = await waitForRoom(() => (isQuiet() ? 1 : busiestShare));
      count = !isQuiet() ? 1 : hasRoom ? GROUP_SIZE : BUSY_GROUP_SIZE;
    }
    isAdmitting = false;
  }
  return (sinceMs = Date.now()) =>
    new Promise((admit) => {
      waiting.splice(waiting.findLastIndex((other) => other.sinceMs <= sinceMs) + 1, 0, { sinceMs, admit });
      if (!isAdmitting) void admitAll();
    });
}

/** False if the event loop stayed busy for as long as work may wait. */
async function waitForRoom(busiestShare: () => number): Promise<boolean> {
  const [startedAtMs, before] = [performance.now(), performance.eventLoopUtilization()];
  for (
    let askedAtMs = startedAtMs;
    askedAtMs - startedAtMs < LONGEST_WAIT_MS;
    askedAtMs = performance.now()
  ) {
    await sleep(1);
    const isCalm = performance.now() - askedAtMs < CALM_MS;
    if (isCalm && performance.eventLoopUtilization(before).utilization <= busiestShare()) return true;
  }
  return false;
}

/** Stops waiting when the signal fires, for work that cannot be told to stop or that others wait for too. */
export function unlessAborted<T>(
  work: Promise<T>,
  signal: AbortSignal,
  errorOf: () => unknown = () => signal.reason,
): Promise<T> {
  // A cluster check waits for about thirty reads with one signal, and Node would warn of a leak.
  setMaxListeners(0, signal);
  return new Promise((resolve, reject) => {
    const listener = addAbortListener(signal, () => reject(errorOf()));
    work.then(resolve, reject).finally(() => listener[Symbol.dispose]());
  });
}
