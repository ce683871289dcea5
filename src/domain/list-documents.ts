import type { Document } from "../kubernetes/known-kinds.ts";
import type { InCluster, Listing, ReadContext, Selection } from "./ports/sources.ts";

/** Whole objects of any kind. A kind that the cluster does not serve has none. */
export async function listDocuments(
  { sources, access }: ReadContext,
  { kind, group }: { kind: string; group: string },
  selection: InCluster<Selection>,
): Promise<Listing<InCluster<Document>>> {
  const { items, gaps, failures = [] } = await sources.types(access, selection.cluster);
  const type = items.find((served) => served.kind === kind && served.group === group);
  if (type) return sources.documents(access, type, selection);
  const own = failures.filter((failure) => failure.group === group).map(({ gap }) => gap);
  return { items: [], gaps: items.length === 0 ? gaps : own };
}
