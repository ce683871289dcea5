import type { WriteResult } from "../domain/ports/writer.ts";

/** What a failed request's HTTP status says. A redirect, a server error or a timeout can come after the write was stored. */
export function outcomeOfStatus(status: number | undefined, reason: string): WriteResult {
  const isCertain = status !== undefined && status >= 400 && status < 500 && status !== 408;
  if (status === 429) return { kind: "refused", reason, isPassing: true };
  return { kind: isCertain ? "refused" : "unknown", reason };
}
