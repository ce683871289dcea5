import pLimit from "p-limit";
import { z } from "zod";
import { failuresOf, resourceRow } from "../diagnosis/resource-row.ts";
import { MistakeError } from "../domain/errors.ts";
import { groupBy } from "../domain/group-by.ts";
import { plural } from "../domain/phrases.ts";
import type { Listing, ReadContext, Selection } from "../domain/ports/sources.ts";
import { inScope } from "../domain/scope.ts";
import { placeArguments, type Where } from "../domain/target.ts";
import { isCustom, isSecret, type Kind, knownKindOf, pluralOf } from "../kubernetes/known-kinds.ts";
import { equalitiesIn, meetsAll, parseSelector } from "../kubernetes/label-selector.ts";
import { CLUSTER_WIDE } from "../kubernetes/metadata.ts";
import { clustersHolding } from "./coverage.ts";
import { type Found, findResources, KindArgument, servedTypes } from "./find-resources.ts";
import { assertKnownNamespace, clustersOf, orFail } from "./find-workload.ts";
import { gapsOf, unreadableIn } from "./observe-cluster.ts";
import { PageNumber, pageOf, type Reading, readTool } from "./read-tool.ts";

const MAX_TALLIES = 10;
const KINDS_AT_A_TIME = 16;
/** These are many or large, and have no status. */
const WITHOUT_STATUS: (Kind | undefined)[] = ["Event", "ConfigMap", "ControllerRevision"];

const Selector = z
  .string()
  .max(1000)
  .refine(parseSelector, "must be a label selector, such as app=web,tier!=db,env in (a,b),!canary")
  .describe("As for kubectl -l");

export const listResources = readTool({
  name: "list_resources",
  description: "Lists and counts Kubernetes objects of any kind but Secret. With no kind, lists the kinds.",
  parameters: z.strictObject({
    kind: KindArgument.optional(),
    ...placeArguments,
    selector: Selector.optional(),
    failing: z.boolean().optional().describe("Only those with failing conditions. Needs no kind"),
    page: PageNumber,
  }),
  async read({ kind, selector = "", failing, page, ...where }, context) {
    if (!kind && !failing) {
      if (selector) throw new MistakeError("A selector needs a kind, or failing.");
      return listKinds(context, where.cluster, page);
    }
    const requirements = parseSelector(selector) ?? [];
    const selection = { ...where, labels: equalitiesIn(requirements) };
    const { items, gaps, isClusterWide } = kind
      ? await findResources(context, kind, selection)
      : { ...(await findEveryKind(context, selection)), isClusterWide: false };
    if (items.length === 0 && !isClusterWide) await assertKnownNamespace(context, where);
    const nowMs = await context.sources.nowMs();
    const isOneCluster = context.sources.clusters.length === 1;
    const selected = items.filter(({ metadata }) => meetsAll(requirements, metadata.labels));
    const rows = selected
      .flatMap(({ type, document, cluster, metadata: { namespace = "", name } }) => {
        const failures = failing ? failuresOf(type, document, nowMs) : [];
        if (failing && failures.length === 0) return [];
        const { state, isWell, details } = resourceRow(type, document, nowMs);
        const label = [isOneCluster ? "" : cluster, namespace, name].filter(Boolean).join("/");
        const words = failing ? failures.join("; ") : [state, ...details].filter(Boolean).join(", ");
        const line = `${kind ? "" : `${type.kind} `}${label}: ${words}`;
        return { cluster, namespace, kind: type.kind, state, isWell, line };
      })
      .sort((a, b) => Number(a.isWell) - Number(b.isWell));

    const tally = (by: "kind" | "state" | "namespace"): string[] => {
      const groups = [...groupBy(rows, (row) => row[by] || [])].sort(([, a], [, b]) => b.length - a.length);
      const shown = groups.slice(0, MAX_TALLIES).map(([value, group]) => `${value} ${group.length}`);
      return groups.length > 0
        ? [`By ${by}: ${shown.join(", ")}${groups.length > shown.length ? ", and others" : ""}`]
        : [];
    };
    const name = kind ? items[0]?.type.kind : "object";
    const counted = `${selected.length} ${!name ? kind : selected.length === 1 ? name : pluralOf(name)}`;
    const total = `${gaps.length > 0 ? "At least " : ""}${failing ? `${rows.length} failing, of ` : ""}${counted} in all`;
    const { lines, cut } = pageOf(
      rows.map(({ line }) => line),
      page,
    );
    return {
      lines: [
        total,
        ...tally(kind ? "state" : "kind"),
        ...(where.namespace ? [] : tally("namespace")),
        ...lines,
      ],
      data: rows.length,
      gaps,
      cut,
      searched: isClusterWide ? { ...where, namespace: CLUSTER_WIDE } : where,
      places: rows,
    };
  },
});

/** One line for each API group, custom ones first: those are what a reader cannot guess. */
async function listKinds(
  context: ReadContext,
  only: string | undefined,
  page: number | undefined,
): Promise<Reading<number>> {
  const { sources } = context;
  const clusters = clustersOf(context, only);
  const listings = await Promise.all(
    clusters.map(async (cluster) => ({ cluster, ...(await servedTypes(context, cluster, [])) })),
  );
  const { items, gaps } = orFail({
    items: listings.flatMap(({ cluster, items }) =>
      items.filter((type) => !isSecret(type)).map((type) => ({ cluster, ...type })),
    ),
    gaps: listings.flatMap(({ gaps }) => gaps),
  });
  const groups = groupBy(
    items.toSorted((a, b) => Number(isCustom(b)) - Number(isCustom(a))),
    ({ cluster, group }) => `${sources.clusters.length > 1 ? `[${cluster}] ` : ""}${group || "core"}`,
  );
  const { lines, cut } = pageOf(
    [...groups].map(
      ([group, types]) =>
        `${group}: ${types.map(({ kind, isNamespaced }) => `${kind}${isNamespaced ? "" : "*"}`).join(", ")}`,
    ),
    page,
  );
  const total = `${plural(items.length, "kind")} by API group. A * marks a cluster-wide kind. Belay may lack the right to list some.`;
  return { lines: [total, ...lines], data: items.length, gaps, cut, places: [] };
}

/** The objects of the kinds that the rules know, and of all custom kinds. */
async function findEveryKind(context: ReadContext, selection: Where & Selection): Promise<Listing<Found>> {
  const { sources, access } = context;
  const found = await Promise.all(
    clustersHolding(context, selection).map(async (cluster): Promise<Listing<Found>> => {
      const served = await servedTypes(context, cluster);
      const isWide = !selection.namespace && inScope(access.scope, { cluster, namespace: CLUSTER_WIDE });
      const types = served.items.filter(
        (type) =>
          (knownKindOf(type) ? !WITHOUT_STATUS.includes(knownKindOf(type)) : isCustom(type)) &&
          (type.isNamespaced || isWide),
      );
      const listings = await pLimit(KINDS_AT_A_TIME).map(types, async (type) => ({
        type,
        ...(await sources.documents(access, type, { ...selection, cluster })),
      }));
      const unreadable = listings.flatMap((listing) => unreadableIn(cluster, listing.type.kind, listing));
      return {
        items: listings.flatMap(({ type, items }) =>
          items.map((document) => ({ cluster, type, metadata: document.metadata, document })),
        ),
        gaps: [...gapsOf(unreadable), ...served.gaps],
      };
    }),
  );
  return orFail({ items: found.flatMap(({ items }) => items), gaps: found.flatMap(({ gaps }) => gaps) });
}
