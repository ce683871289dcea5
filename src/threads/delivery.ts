import { z } from "zod";
import type { AppContext } from "../domain/app-context.ts";
import type { Page } from "../domain/card.ts";
import { digest } from "../domain/digest.ts";
import { messageOf } from "../domain/errors.ts";
import { JournalEntry, threadSpace } from "../domain/journal.ts";
import { type Change, commitAll, dueAt, together, transact, type Writes } from "../domain/ports/store.ts";
import { type ThreadRef, threadKey } from "../domain/thread.ts";
import type { Post } from "../views/posts.ts";
import { marked, summaryPage } from "../views/spans.ts";
import { postsAt } from "./choices.ts";
import { evictRun, openRun, type Run, resting } from "./run.ts";
import { sendPages } from "./send-pages.ts";
import { loadThread } from "./sessions.ts";

/** Slack allows 50 edits a minute in a whole workspace, and Teams 60 sends in 30 s in a conversation. */
const PROGRESS_INTERVAL_MS = 2000;
const MAX_BACKOFF_MS = 30_000;
const MAX_SEARCHES = 8;
/** How long a request may take to arrive, if a paused worker sent it when it woke up. */
const IN_FLIGHT_MS = 3000;

/** What the chat shows for a post: its messages, and the journal entry that they reflect in full. */
const Shown = z.object({
  messageIds: z.array(z.string()),
  position: z.number(),
  editedAtMs: z.number().optional(),
  strays: z.array(z.string()).optional(),
});
type Shown = z.infer<typeof Shown>;
const NOT_SHOWN: Shown = { messageIds: [], position: -1 };

type PlacedPost = Post & { position: number };

/** The delivery job: makes a thread in the chat match its journal. A post may be repeated, but is never lost. */
export async function deliver(app: AppContext, key: string): Promise<void> {
  const { store, runtime } = app;
  const space = threadSpace(key);
  const work = { store, runtime, queue: "delivery" as const, key };
  const [run, thread, { version, value: cursor = 0 }] = await Promise.all([
    openRun(work),
    loadThread(store, key),
    store.record(space, "delivered", z.number()),
  ]);
  const entries = await store.stream(space, JournalEntry, cursor);
  const length = cursor + entries.length;
  const posts = latestPosts(key, entries, cursor);
  // A repair may set the cursor back at any moment, and must not be undone.
  if (!thread || posts.length === 0)
    return void (await commitAll(work, resting(work, length, { delivered: version })));

  /** If the journal has grown, the work stays due. */
  async function finish(writes?: Writes): Promise<boolean> {
    const moved = together(writes, { changes: [{ space, put: { delivered: length } }] });
    return (
      (await run.finish(together(moved, resting(work, length)))) ||
      run.finish(together(moved, dueAt("delivery", key, runtime.nowMs())))
    );
  }
  const known = await Promise.all(
    posts.map(async (post) => {
      const { value: shown = NOT_SHOWN } = await store.record(space, `shown:${post.key}`, Shown);
      return { post, shown };
    }),
  );
  const owed = known.filter(
    ({ post, shown }) =>
      shown.position < post.position && (!post.onlyReplaces || shown.messageIds.length > 0),
  );
  if (owed.length === 0) await finish();
  for (const one of owed)
    if (!(await show(app, { run, thread, ...one, commitShown: one === owed.at(-1) ? finish : run.commit })))
      return;
}

/** Makes delivery edit a message that is already in the chat, instead of posting a new one. */
export function alreadyPosted(key: string, post: string, messageId: string): Change {
  const shown: Shown = { messageIds: [messageId], position: -1 };
  return { space: threadSpace(key), put: { [`shown:${post}`]: shown } };
}

interface Showing {
  run: Run;
  thread: ThreadRef;
  post: PlacedPost;
  shown: Shown;
  /** Stores that the post is shown. For the last post, the same commit ends the run. */
  commitShown(writes: Writes): Promise<boolean>;
}

/** False when the run must end here, to come back later or because another has taken over. */
async function show(app: AppContext, { run, thread, post, shown, commitShown }: Showing): Promise<boolean> {
  const { chats, runtime } = app;
  const key = threadKey(thread);
  const name = `shown:${post.key}`;
  const again = (atMs: number): Writes => dueAt("delivery", key, atMs);
  const put = (value: Shown): Writes => ({ changes: [{ space: threadSpace(key), put: { [name]: value } }] });
  const notBeforeMs = (shown.editedAtMs ?? 0) + PROGRESS_INTERVAL_MS;
  if (post.isProgress && runtime.nowMs() < notBeforeMs)
    return run.finish(again(notBeforeMs)).then(() => false);

  if (!(await run.isHeld())) return false;
  const isEdit = shown.messageIds.length > 0;
  const chat = chats(thread.platform);
  // After a failed attempt, the placeholder may have been posted, and must be found.
  if (post.isPlaceholder && !isEdit && run.attempts <= 1 && (await chat.showWorking?.(thread)))
    return commitShown(put({ messageIds: [], position: post.position }));
  const outcome = await sendPages(pagesOf(app, thread, post), {
    chat,
    thread,
    tag: digest(post.key).slice(0, 16),
    messageIds: shown.messageIds,
    mayHavePosted: run.attempts > 1,
    strays: shown.strays,
    maySearch: run.attempts <= MAX_SEARCHES,
    isHeld: run.isHeld,
    save: (messageIds) => run.commit(put({ ...shown, messageIds })),
    report(failure) {
      runtime.meter?.deliveryFailed(thread.platform, failure.kind);
      runtime.log.warn({ thread: key, post: post.key, ...failure }, "A post was not delivered");
    },
  });
  if (outcome.kind === "untouched") return false;
  const backoffMs = Math.min(MAX_BACKOFF_MS, 250 * 2 ** run.attempts);
  const editedAtMs = isEdit ? runtime.nowMs() : undefined;
  const conclude = async (): Promise<boolean> => {
    if (outcome.kind === "taken_over") return false;
    if (outcome.kind === "done")
      return commitShown(put({ messageIds: outcome.messageIds, position: post.position, editedAtMs }));
    // Waiting out a rate limit must not lengthen the next back-off, or use up the searches.
    return outcome.afterMs === undefined
      ? run.commit(again(runtime.nowMs() + backoffMs))
      : run.postpone(again(runtime.nowMs() + outcome.afterMs));
  };
  const isOurs = await conclude();
  if (!isOurs) await repair(app, thread, post, outcome.kind === "retry" ? undefined : outcome.unsaved);
  return isOurs && outcome.kind === "done";
}

/** A card that cannot be laid out must not hold up the thread's later posts. */
function pagesOf({ chats, simulated, runtime }: AppContext, thread: ThreadRef, { card, key }: Post): Page[] {
  const shown = marked({ simulated }, card);
  try {
    return chats(thread.platform).pages(shown);
  } catch (error) {
    runtime.log.error(
      { thread: threadKey(thread), post: key, error: messageOf(error) },
      "A post could not be laid out",
    );
    return [summaryPage(shown)];
  }
}

/** A worker that was paused may have overwritten a newer edit with old content. This has the post sent again. */
async function repair(
  { store, runtime }: AppContext,
  thread: ThreadRef,
  post: PlacedPost,
  unsaved: string | undefined,
): Promise<void> {
  const key = threadKey(thread);
  const [space, name] = [threadSpace(key), `shown:${post.key}`];
  await transact(store, runtime, async () => {
    const [shown, cursor] = await Promise.all([
      store.record(space, name, Shown),
      store.record(space, "delivered", z.number()),
    ]);
    const { messageIds = [], strays = [] } = shown.value ?? {};
    // The thread has been purged.
    if (!shown.value && !(await loadThread(store, key))) return undefined;
    const put = {
      [name]: { messageIds, position: -1, strays: unsaved ? [...strays, unsaved] : strays },
      delivered: Math.min(cursor.value ?? 0, post.position),
    };
    return {
      changes: [
        { space, expectVersions: { [name]: shown.version, delivered: cursor.version }, put },
        evictRun(key, "delivery", 1),
      ],
      due: [{ queue: "delivery", key, atMs: runtime.nowMs() + IN_FLIGHT_MS }],
    };
  });
}

/** Only the newest state of each post, in the order in which they first appeared, with progress last. */
function latestPosts(key: string, entries: JournalEntry[], offset: number): PlacedPost[] {
  const latest = new Map<string, PlacedPost>();
  for (const [index, entry] of entries.entries()) {
    const position = offset + index;
    for (const post of postsAt(key, position, entry)) latest.set(post.key, { ...post, position });
  }
  return [...latest.values()].sort((a, b) => Number(a.isProgress) - Number(b.isProgress));
}
