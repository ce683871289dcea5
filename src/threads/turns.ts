import { addAbortListener } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { commandOf } from "../conversation/commands/table.ts";
import {
  append,
  type Progress,
  type Responder,
  reply,
  type TurnContext,
} from "../conversation/turn-context.ts";
import { StoreUnavailableError } from "../domain/errors.ts";
import { dueAt, type Handler, type Writes } from "../domain/ports/store.ts";
import { type ThreadRef, threadKey } from "../domain/thread.ts";
import { scopeOf } from "../gate/policy.ts";
import { traced } from "../runtime/tracing.ts";
import { type HeldThread, holdThread, type Lane, nextIn } from "./held-thread.ts";
import { MAX_ATTEMPTS, quarantine } from "./quarantine.ts";
import { loadThread } from "./sessions.ts";
import { advance, PLACEHOLDER_AFTER_MS, startsTurn } from "./step.ts";

/** Without a reason, each abort would build an error with a stack trace. */
const STEP_ENDED = new DOMException("This operation was aborted", "AbortError");

interface Job {
  lane: Lane;
  thread: ThreadRef;
  held: HeldThread;
  stopping: AbortSignal;
  nextWakeUp(): Promise<void>;
  onStep(): void;
}

/** The turn job and the command job: each answers its share of a thread's waiting messages, and saves after every step. */
export function turnJobs(responder: Responder): Record<Lane, Handler> {
  const { store, runtime } = responder;
  function jobOf(lane: Lane): Handler {
    // Each lane has its own, so that no command waits there for a model.
    const enterQuarantine = quarantine(runtime);
    return async (key, stopping, nextWakeUp) => {
      const work = { store, runtime, queue: lane, key };
      const [held, thread] = await Promise.all([holdThread(work), loadThread(store, key)]);
      const { run, snapshot } = held;
      if (!nextIn(lane, snapshot.session)) return void (await held.rest());
      if (!thread) return;
      if (run.attempts > 1)
        runtime.log.info({ thread: key, attempt: run.attempts }, "Resuming after a failed attempt");
      const leave = await enterQuarantine(run.attempts, stopping);
      await traced("turn", { "belay.thread": key, "belay.attempt": run.attempts }, () =>
        answerAll(responder, { lane, thread, held, stopping, nextWakeUp, onStep: leave }),
      ).finally(leave);
    };
  }
  return { turn: jobOf("turn"), command: jobOf("command") };
}

async function answerAll(responder: Responder, job: Job): Promise<void> {
  const { runtime, gate } = responder;
  const { lane, thread, held, stopping } = job;
  const key = threadKey(thread);
  const results: TurnContext["results"] = new Map();
  // Count the attempt before a step that could crash the process. Starting a turn cannot, so it saves this commit.
  if (!startsTurn(held.snapshot.session, nextIn(lane, held.snapshot.session)) && !(await held.save("commit")))
    return;
  let mayRepeat = true;
  while (!stopping.aborted) {
    const { session } = held.snapshot;
    const message = nextIn(lane, session);
    if (!message) return;
    const access = { scope: scopeOf(gate.policy, thread), signal: stopping };
    const attempt = held.run.attempts;
    const context = { ...responder, thread, session, message, attempt, results, access };
    const isHopeless = attempt > MAX_ATTEMPTS;
    if (isHopeless) runtime.log.error({ thread: key, turn: message.id }, "Gave up on a message");
    const progress = isHopeless
      ? reply(context, { kind: "gave_up" })
      : await advanceAttentively(context, job).catch((error: unknown) => {
          if (mayRepeat && error instanceof StoreUnavailableError) return "outage" as const;
          throw error;
        });
    // If shutdown interrupted the step, its failed reads mean nothing. Another replica will repeat it.
    if (stopping.aborted) break;
    // An outage is no fault of the message, so it costs no attempt. The commit waits until the store is back.
    if (progress === "outage") {
      mayRepeat = false;
      if (await held.save("commit")) continue;
      return;
    }
    if (!progress || !(await held.save(progress.isAnswered ? "finish" : "advance", progress.writes))) return;
    progress.onCommitted?.();
    job.onStep();
    if (progress.isAnswered) results.clear();
  }
  await held.run.finish(dueAt(lane, key, runtime.nowMs()));
}

/** Takes a step, and drops it if the run is taken away meanwhile, as by `stop`. A wake-up makes it check for that. */
async function advanceAttentively(
  context: TurnContext,
  { held, nextWakeUp }: Job,
): Promise<Progress | undefined> {
  const { message, access } = context;
  const interruption = new AbortController();
  const listener = addAbortListener(access.signal, () => interruption.abort());
  const isStillOurs = (writes?: Writes): Promise<boolean> =>
    held.save("commit", writes).catch((error: unknown) => {
      // The step needs no store until it is done.
      if (error instanceof StoreUnavailableError) return true;
      throw error;
    });
  try {
    const step = advance({ ...context, access: { ...access, signal: interruption.signal } });
    // Only slow commands get a placeholder. A proposal's card is a separate post, and would not replace it.
    let slow = commandOf(message.command)?.isSlow ? [sleep(PLACEHOLDER_AFTER_MS, "slow" as const)] : [];
    for (;;) {
      const news = await Promise.race([step, nextWakeUp(), ...slow]);
      if (typeof news === "object") return news;
      if (news) slow = [];
      if (!(await isStillOurs(news ? append(context, { type: "working", turn: message.id }) : undefined)))
        return undefined;
    }
  } finally {
    listener[Symbol.dispose]();
    interruption.abort(STEP_ENDED);
  }
}
