import { expect } from "vitest";
import { threadKey } from "../../src/domain/thread.ts";
import { loadSession } from "../../src/threads/sessions.ts";

let count = 0;

/** Says this to Belay in a thread of `startBelay`, waits until it has dealt with it, and resolves with the thread's last answer. */
export async function answered({ store }, thread, text, by = undefined) {
  const session = async () => (await loadSession(store, threadKey(thread.ref))).session;
  await thread.mention(text, by, { id: `asked-${count++}` });
  await expect.poll(async () => (await session()).waiting, { timeout: 300_000 }).toEqual([]);
  return (await session()).history.findLast((said) => "answer" in said)?.answer;
}
