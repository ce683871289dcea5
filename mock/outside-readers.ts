import { type AllowList, listed } from "../src/domain/allow-list.ts";
import { digest } from "../src/domain/digest.ts";
import { ReadError } from "../src/domain/errors.ts";
import { hasLabels } from "../src/domain/metrics.ts";
import type { RepositoryReader } from "../src/domain/ports/repository.ts";
import type { AlertsReader, SilencesReader } from "../src/domain/ports/sources.ts";
import { isHealed } from "./rehearsals.ts";
import type { Timeline } from "./timeline.ts";
import type { Scenario } from "./world.ts";

const BRANCH = "main";

export function simulatedAlertmanager(
  { present }: Timeline,
  { alerts }: Scenario,
  nowMs: () => Promise<number>,
): { alerts: AlertsReader; silences: SilencesReader } {
  return {
    async alerts() {
      const [{ world }, atMs] = await Promise.all([present(), nowMs()]);
      const active = world.silences.filter(({ untilMs }) => untilMs > atMs);
      return structuredClone(alerts).flatMap(({ state, ...rest }) => {
        if (state === "pending" || isHealed(world, rest)) return [];
        const alert = { ...rest, state };
        return active.some(({ matchers }) => hasLabels(alert, matchers))
          ? { ...alert, state: "muted" as const }
          : alert;
      });
    },
    async silences() {
      const [{ world }, atMs] = await Promise.all([present(), nowMs()]);
      return world.silences.map(({ id, comment, untilMs }) => ({ id, comment, isActive: untilMs > atMs }));
    },
  };
}

export function simulatedRepositories({ present }: Timeline, { repositories }: Scenario): RepositoryReader {
  return (name, branch = BRANCH) => ({
    async tree(commit = branch) {
      const texts = listed(listed(repositories, name) ?? {}, commit);
      if (!texts) throw new ReadError(`The scenario holds no revision ${commit} of ${name}.`);
      const files = Object.entries(texts).map(([path, text]) => ({
        path,
        id: digest(text),
        isExecutable: false,
        read: async () => text,
      }));
      return { branch, commit, files };
    },
    async pullRequestFrom(from) {
      const { pullRequests } = (await present()).world;
      const index = pullRequests.findIndex((one) => one.repository === name && one.branch === from);
      return index < 0
        ? undefined
        : { number: index + 1, url: "", state: pullRequests[index]?.isOpen ? "open" : "closed" };
    },
  });
}

/** Without a policy file, all that a scenario holds is allowed. */
export function allowListOf({ repositories, terraform }: Scenario): AllowList {
  return {
    repositories: Object.fromEntries(
      Object.keys(repositories).map((name) => [name, { paths: ["*"], production: true }]),
    ),
    terraform: Object.fromEntries(
      Object.entries(terraform).map(([name, { production }]) => [name, { directory: name, production }]),
    ),
  };
}
