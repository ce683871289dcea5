import { z } from "zod";
import { type Change, linkOf, nameOf } from "../diagnosis/commits/suspects.ts";
import type { Link } from "../domain/answer.ts";
import { ago, clip, plural, someOf } from "../domain/phrases.ts";
import { ServiceArguments } from "../domain/target.ts";
import { shortName, type WorkloadRef } from "../kubernetes/workload.ts";
import { findWorkload } from "./find-workload.ts";
import { type CommitsWanted, type DeployCommits, readCommits } from "./read-commits.ts";
import { type ReadTool, readTool } from "./read-tool.ts";

const MAX_SHOWN = 20;
const WITHIN_MS = 15_000;

const Arguments = ServiceArguments.extend({
  revision: z.coerce.string().max(200).optional().describe("Its number or image tag"),
});

export interface CommitsReading {
  /** The one that brought the changes. */
  revision: number;
  hasTrace: boolean;
  heading: string;
  /** Which change is the likeliest, and how sure that is. */
  verdict: string;
  /** One for each change, likeliest first. `commit` is a sentence with what the verdict leaves out. */
  rows: { line: string; link: Link; commit: string }[];
  /** The likeliest change's line. */
  quote?: string;
  cuts: string[];
}

export function commitsTool(
  options: Omit<CommitsWanted, "revision">,
): ReadTool<z.infer<typeof Arguments>, CommitsReading | undefined> {
  return readTool({
    name: "get_commits",
    description: "Commits and pull requests of a service's last deploy, those in its stack trace first.",
    parameters: Arguments,
    isOffered: ({ sources }) => sources.hasHistory(),
    async read({ revision, ...target }, context) {
      const workload = await findWorkload(context, target);
      if (!context.sources.service(context.access, workload.ref)?.repository)
        return { lines: [withoutRepository(workload.ref)], data: undefined, places: [workload.ref] };
      const found = await readCommits(context, workload, { ...options, revision });
      const nowMs = await context.sources.nowMs();
      const { changes, verdict, gaps } = found;
      const shown = changes.slice(0, MAX_SHOWN);
      const rows = shown.map((change) => ({
        line: rowOf(change, nowMs),
        link: linkOf(change),
        commit: `The commit is ${change.pullRequest ? `${change.sha.slice(0, 7)}, ` : ""}from ${ago(change.atMs, nowMs)}.`,
      }));
      const cuts = [
        ...found.cuts,
        ...(shown.length < changes.length ? [`Showing ${shown.length} of ${changes.length} changes.`] : []),
      ];
      const heading = headingOf(found);
      return {
        lines: [heading, verdict.words, ...rows.map(({ line }) => line)],
        data: {
          revision: found.bad.revision,
          hasTrace: found.frames.length > 0,
          heading,
          verdict: verdict.words,
          rows,
          quote: verdict.likeliest && rows[0]?.line,
          cuts,
        },
        gaps,
        cut: cuts.join(" "),
        places: [workload.ref],
      };
    },
  });
}

export const getCommits = commitsTool({ withinMs: WITHIN_MS });

export function withoutRepository(ref: WorkloadRef): string {
  return `The commits of ${shortName(ref)} are unknown, because I do not know where its code is. Add “repository: owner/name” to its entry in the catalogue (BELAY_SERVICES).`;
}

function headingOf({ repository, good, bad, changes, isRolledBack, behind }: DeployCommits): string {
  const nameOfEnd = ({ revision, ref }: DeployCommits["bad"]): string =>
    `${revision} (${ref.kind === "commit" ? ref.name.slice(0, 7) : ref.name})`;
  return [
    `Revision ${nameOfEnd(bad)} has ${plural(changes.length, "change")} in ${repository} that revision ${nameOfEnd(good)} does not.`,
    ...(isRolledBack ? ["It has been rolled back."] : []),
    ...(behind > 0 ? [`It also lacks ${plural(behind, "commit")} of revision ${good.revision}.`] : []),
  ].join(" ");
}

function rowOf(change: Change, nowMs: number): string {
  const { sha, pullRequest, atMs, files, touch } = change;
  const paths = [...new Set(files?.map(({ path }) => clip(path, 100)))];
  const what =
    touch?.words ?? (files ? `changes ${someOf(paths, 2) || "no file"}` : "its files were not read");
  return `${nameOf(change)}, ${pullRequest ? `commit ${sha.slice(0, 7)}, ` : ""}${ago(atMs, nowMs)}: ${what}`;
}
