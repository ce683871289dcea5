import { JournalEntry, threadSpace } from "../domain/journal.ts";
import type { StoreReader } from "../domain/ports/store.ts";

/** A thread's tool calls as they are exported. An `output_hash` is what an audit entry lists as evidence. */
export async function toolCallsOf(store: StoreReader, thread: string): Promise<object[]> {
  const entries = await store.stream(threadSpace(thread), JournalEntry);
  return entries.flatMap(({ atMs, event }) =>
    ("calls" in event ? event.calls : []).map(({ durationMs, outputHash, isMadeUp: _, ...record }) => ({
      version: 1,
      at: new Date(atMs).toISOString(),
      thread,
      ...record,
      duration_ms: durationMs,
      output_hash: outputHash,
    })),
  );
}
