import type { Message, Notice } from "../domain/message.ts";
import type { Session } from "../domain/session.ts";

/** The most that Slack takes in a message. */
export const MAX_MESSAGE_CHARS = 40_000;
const MAX_WAITING = 50;

/** Why a message gets no turn, other than its author's own rate. */
export function refusalOf(
  { isTooLong, command }: Pick<Message, "isTooLong" | "command">,
  { waiting }: Session,
  { threads, maxThreads }: { threads: number; maxThreads: number },
): Notice | undefined {
  if (isTooLong) return { kind: "too_long", maxChars: MAX_MESSAGE_CHARS };
  if (waiting.length >= MAX_WAITING) return { kind: "too_busy", where: "thread", limit: MAX_WAITING };
  // A typed fix is what a flood of questions most needs to let through.
  return !command && waiting.length === 0 && threads >= maxThreads
    ? { kind: "too_busy", where: "queue", limit: maxThreads }
    : undefined;
}
