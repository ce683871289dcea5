import type { Page } from "../domain/card.ts";
import { messageOf, RateLimitedError } from "../domain/errors.ts";
import type { Chat, SendFailure, SendResult } from "../domain/ports/chat.ts";
import type { ThreadRef } from "../domain/thread.ts";
import { sparePage, summaryPage } from "../views/spans.ts";

export interface Sending {
  chat: Chat;
  thread: ThreadRef;
  /** Names the post within its thread. */
  tag: string;
  /** The messages that show the post so far, one for each page. */
  messageIds: string[];
  /** An earlier run ended abruptly or got no answer, and may have posted what it did not save. */
  mayHavePosted: boolean;
  /** A search that keeps failing must not hold a message back for ever. */
  maySearch: boolean;
  /** Set if a worker that was taken over may have posted a copy. It lists the copies that are known. */
  strays?: string[];
  /** Asked just before each message is sent, since this process may have been paused during the request before. */
  isHeld(): Promise<boolean>;
  /** Told of each new message before the next request. False means that another run has taken over. */
  save(messageIds: string[]): Promise<boolean>;
  report(failure: SendFailure): void;
}

/** The id of the post's last new message is `unsaved`. The caller saves it in the commit that marks the post as done. */
type Outcome =
  | { kind: "done"; messageIds: string[]; unsaved?: string }
  | { kind: "taken_over"; unsaved?: string }
  /** Another run took over before this one sent anything, so there is nothing to repair. */
  | { kind: "untouched" }
  | { kind: "retry"; afterMs?: number };

type Attempt = SendResult | { kind: "not_held" };

/** Makes a post's messages show these pages. */
export async function sendPages(pages: Page[], sending: Sending): Promise<Outcome> {
  const { save, report } = sending;
  const messageIds = [...sending.messageIds];
  let wanted = pages;
  let hasSent = false;

  async function attempt(page: Page, index: number, messageId?: string): Promise<Attempt> {
    const tagged = { ...page, tag: `${sending.tag}-${index}` };
    const result = await send(tagged, messageId, sending);
    if (result.kind === "not_held") return result;
    hasSent = true;
    if (result.kind !== "sent") report(result);
    return result;
  }

  for (let index = 0; index < Math.max(wanted.length, messageIds.length); index++) {
    const page = wanted[index] ?? sparePage();
    let messageId = messageIds[index];
    let result = await attempt(page, index, messageId);
    if (result.kind === "undeliverable" && messageId && index < wanted.length) {
      // Someone may have deleted the message, and the thread is still owed the outcome.
      messageId = undefined;
      result = await attempt(page, index);
    }
    if (result.kind === "rejected") {
      // The bare summary always fits. It takes a decided card's buttons away, and no later page may
      // offer buttons for a change that was not shown.
      wanted = wanted.slice(0, index + 1);
      result = await attempt(summaryPage(page), index, messageId);
    }
    if (result.kind === "not_held") return { kind: hasSent ? "taken_over" : "untouched" };
    if (result.kind === "retry") return result;
    if (result.kind !== "sent") wanted = [];
    else if (result.messageId !== messageIds[index]) {
      messageIds[index] = result.messageId;
      const isLast = index + 1 >= Math.max(wanted.length, messageIds.length) && !sending.strays;
      if (isLast) return { kind: "done", messageIds, unsaved: result.messageId };
      if (!(await save(messageIds))) return { kind: "taken_over", unsaved: result.messageId };
    }
  }
  return sending.strays ? blankStrays(messageIds, sending) : { kind: "done", messageIds };
}

/** A second copy of a post would stay as it was for ever, with its buttons. */
async function blankStrays(
  own: string[],
  { chat, thread, tag, maySearch, strays = [] }: Sending,
): Promise<Outcome> {
  try {
    const found = await Promise.all(
      (maySearch ? own : []).map((_, index) => chat.find?.(thread, `${tag}-${index}`) ?? []),
    );
    for (const id of new Set([...strays, ...found.flat()])) {
      const result = own.includes(id) ? undefined : await chat.send(thread, sparePage(), id);
      if (result?.kind === "retry") return result;
    }
    return { kind: "done", messageIds: own };
  } catch (error) {
    return retryAfter(error);
  }
}

/** Edits the message, or else the one that an earlier run may have posted, or else posts a new one. */
async function send(
  page: Page & { tag: string },
  messageId: string | undefined,
  { chat, thread, mayHavePosted, maySearch, isHeld }: Sending,
): Promise<Attempt> {
  try {
    const known =
      messageId ?? (mayHavePosted && maySearch ? (await chat.find?.(thread, page.tag))?.[0] : undefined);
    if (!(await isHeld())) return { kind: "not_held" };
    return await chat.send(thread, page, known);
  } catch (error) {
    return retryAfter(error);
  }
}

function retryAfter(error: unknown): Extract<SendResult, { kind: "retry" }> {
  const afterMs = error instanceof RateLimitedError ? error.afterMs : undefined;
  return { kind: "retry", reason: messageOf(error), afterMs };
}
