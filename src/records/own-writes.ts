import { auditSince } from "../domain/audit-trail.ts";
import type { OwnWrite } from "../domain/ports/own-writes.ts";
import type { StoreReader } from "../domain/ports/store.ts";
import { inScope, isGiven, type Scope } from "../domain/scope.ts";
import type { Target } from "../domain/target.ts";

/** From the audit trail, since an eviction, a silence or a pull request leaves no mark on any object. */
export async function writesSince(store: StoreReader, scope: Scope, sinceMs: number): Promise<OwnWrite[]> {
  const entries = await auditSince(store, sinceMs, ({ event }) => event === "succeeded");
  return entries.flatMap(({ action, atMs }) =>
    action && sees(scope, action.target) ? { action, atMs } : [],
  );
}

function sees(scope: Scope, target: Target): boolean {
  if ("cluster" in target) return inScope(scope, target);
  return isGiven(target.kind === "Repository" ? scope.repositories : scope.terraform, target.name);
}
