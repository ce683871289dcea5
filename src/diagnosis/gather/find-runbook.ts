import type { Hit, Library, Runbook } from "../../domain/ports/library.ts";
import { findInSlices } from "../../domain/slices.ts";
import { isError } from "../patient.ts";
import type { Investigation } from "./results.ts";

/** Prefers the user's own runbook: one that an alert or the catalogue names, or that a search finds. */
export async function runbookFor(
  library: Library,
  { conclusion, alerts, evidence }: Investigation,
  said: string,
  listed: string | undefined,
): Promise<string | undefined> {
  const cause = conclusion.causeCount > 0 ? conclusion : undefined;
  const root = cause?.root?.ref ?? cause?.culprits[0] ?? { kind: "", namespace: "", name: "" };
  const refs = [library.mentionedIn(said)?.ref, ...alerts.map(({ runbook }) => runbook)].filter(
    (ref) => ref !== undefined,
  );
  const runbookAt = (ref: string | undefined): Runbook | undefined =>
    ref ? library.runbook(ref.replace(/#.*/, "")) : undefined;
  const own = refs.find((ref) => !runbookAt(ref)?.isBundled) ?? (cause && runbookAt(listed)?.slug);
  if (own || !cause) return own;

  const general = runbookAt(cause.runbook ?? refs[0]);
  if (library.runbooks().every(({ isBundled }) => isBundled)) return general?.slug;
  const topic = cause.runbook?.replaceAll("-", " ") ?? "";
  async function bestHit(query: string, fits: (hit: Hit) => boolean): Promise<Hit | undefined> {
    return findInSlices(await library.search(query), (hit) => !hit.runbook.isBundled && fits(hit));
  }
  const itsName = new RegExp(`(?<![\\w-])${root.name.replace(/[.-]/g, "[-. _]")}(?![\\w-])`, "i");
  const symptoms = `${topic} ${evidence.on(root, "log").find(isError)?.log.message ?? ""} ${cause.summary}`
    .replaceAll(root.name, "")
    .replaceAll(root.namespace, "");
  const hit =
    (await bestHit(
      symptoms,
      ({ runbook, section }) =>
        root.name !== "" && itsName.test(`${runbook.slug} ${runbook.title} ${section.text}`),
    )) ?? (await bestHit(`${topic} ${general?.title ?? ""}`, ({ coverage }) => coverage >= 0.6));
  return hit?.section.ref ?? general?.slug;
}
