import { z } from "zod";
import { AuditRecord } from "./audit.ts";
import type { StoreReader } from "./ports/store.ts";

// Reads the audit trail, which only the gate writes.

export const AUDIT = "audit";
export const AUDIT_PAGE_SIZE = 1000;
const Head = z.object({ sequence: z.number() });

export async function auditLength(store: StoreReader): Promise<number> {
  return (await store.record(AUDIT, "head", Head)).value?.sequence ?? 0;
}

/** The wanted entries from that time on, oldest first. It reads back from the end, and no further than it must. */
export async function auditSince(
  store: StoreReader,
  sinceMs: number,
  isWanted: (entry: AuditRecord) => boolean,
): Promise<AuditRecord[]> {
  const found: AuditRecord[] = [];
  for (let end = await auditLength(store); end > 0; end -= AUDIT_PAGE_SIZE) {
    const from = Math.max(0, end - AUDIT_PAGE_SIZE);
    const page = await store.stream(AUDIT, AuditRecord, from, end - from);
    found.unshift(...page.filter((entry) => entry.atMs >= sinceMs && isWanted(entry)));
    if ((page[0]?.atMs ?? 0) < sinceMs) break;
  }
  return found;
}
