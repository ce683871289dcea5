import { existsSync } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { basename, join, resolve, sep } from "node:path";
import { LRUCache } from "lru-cache";
import { packagePath } from "../src/config/own-package.ts";
import { readYamlFile } from "../src/config/yaml-file.ts";
import { ConfigError } from "../src/domain/errors.ts";
import type { Point } from "../src/domain/metrics.ts";
import { timeOf } from "../src/kubernetes/metadata.ts";
import { bundledNames } from "./bundled.ts";
import { COMMITS_FILE } from "./commits.ts";
import { loadLogs } from "./load-logs.ts";
import { loadObjects } from "./load-objects.ts";
import { ScenarioFile } from "./scenario-file.ts";
import { seedIncidents } from "./seed-incidents.ts";
import type { Scenario } from "./world.ts";

/** Bundled scenarios never change, and evals and tests open the same one again and again. */
const lastBundled = new LRUCache<string, Scenario>({ max: 4 });

/** Reads a bundled scenario by its name, or any scenario folder by its path. */
export async function loadScenario(nameOrPath: string, realNowMs: number): Promise<Scenario> {
  if (!(await bundledNames()).includes(nameOrPath)) return readScenario(ownFolder(nameOrPath), realNowMs);
  const scenario =
    lastBundled.get(nameOrPath) ??
    (await readScenario(packagePath("mock", "scenarios", nameOrPath), realNowMs));
  // A scenario without a `now` of its own was dated by this call's clock.
  if (scenario.start.nowMs !== undefined) lastBundled.set(nameOrPath, scenario);
  return structuredClone(scenario);
}

async function readScenario(folder: string, realNowMs: number): Promise<Scenario> {
  const settingsFile = join(folder, "scenario.yaml");
  await refuseMisnamedFiles(folder);
  const { now, metric_step_minutes, services, questions, alerts, unreadable, terraform, incidents, ...file } =
    (existsSync(settingsFile) ? await readYamlFile(settingsFile, ScenarioFile) : undefined) ??
    ScenarioFile.parse({});
  const nowMs = now === undefined ? undefined : Date.parse(now);
  const [stepMs, endMs] = [metric_step_minutes * 60_000, nowMs ?? realNowMs];
  const pointsOf = (values: (number | null)[]): Point[] =>
    values.flatMap((value, index) =>
      value !== null && Number.isFinite(value)
        ? { atMs: endMs - (values.length - 1 - index) * stepMs, value }
        : [],
    );
  const series = Object.entries(services).map(([name, { metrics }]) => [
    name,
    Object.fromEntries(Object.entries(metrics).map(([metric, values]) => [metric, pointsOf(values)])),
  ]);
  const objectFiles = (await visibleFilesUnder(join(folder, "objects"))).filter((file) =>
    /\.(?:ya?ml|json)$/i.test(file),
  );
  const logFiles = (await visibleFilesUnder(join(folder, "logs"))).filter((file) => /\.log$/i.test(file));
  const [{ objects, documents }, logs, repositories] = await Promise.all([
    loadObjects(objectFiles.map((file) => join(folder, "objects", file))),
    loadLogs(join(folder, "logs"), logFiles),
    readRepositories(join(folder, "repositories")),
  ]);
  return {
    name: basename(folder),
    title: file.title,
    folder,
    start: {
      nowMs,
      objects,
      edited: [],
      logs,
      series: Object.fromEntries(series),
      silences: [],
      pullRequests: [],
      applied: [],
      healed: [],
    },
    repositories,
    terraform,
    documents,
    unreadable,
    services,
    labelled: {
      series: file.series.map(({ name, labels, values, healed }) => ({
        labels: { __name__: name, ...labels },
        points: pointsOf(values),
        healed,
      })),
      stepMs,
      endMs,
      isCut: file.series_cut,
    },
    alerts: alerts.map(({ since, ...alert }) => ({ ...alert, sinceMs: timeOf(since) })),
    incidents: seedIncidents(incidents, objects),
    questions,
  };
}

async function refuseMisnamedFiles(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    const meant = name.toLowerCase().replace(/\.yml$/, ".yaml");
    if (["scenario.yaml", COMMITS_FILE].includes(meant) && !existsSync(join(folder, meant)))
      throw new ConfigError(`${join(folder, name)} would not be read. Rename it to ${meant}.`);
  }
}

function ownFolder(path: string): string {
  const folder = resolve(path);
  if (existsSync(join(folder, "objects"))) return folder;
  throw new ConfigError(
    `BELAY_SCENARIO: "${path}" is not a scenario. Use default, another that belay eval lists, or the path of a folder that holds objects/.`,
  );
}

async function readRepositories(folder: string): Promise<Scenario["repositories"]> {
  const repositories: Scenario["repositories"] = {};
  for (const file of await filesUnder(folder)) {
    const [owner, name, revision = "", ...path] = file.split(sep);
    if (path.length === 0 || (await stat(join(folder, file))).isDirectory()) continue;
    const revisions = repositories[`${owner}/${name}`] ?? {};
    revisions[revision] = {
      ...revisions[revision],
      [path.join("/")]: await readFile(join(folder, file), "utf8"),
    };
    repositories[`${owner}/${name}`] = revisions;
  }
  return repositories;
}

async function filesUnder(folder: string): Promise<string[]> {
  return existsSync(folder) ? (await readdir(folder, { recursive: true })).sort() : [];
}

/** macOS leaves a `._NAME` beside each file in an archive, and a mounted ConfigMap repeats its files in `..data`. */
async function visibleFilesUnder(folder: string): Promise<string[]> {
  return (await filesUnder(folder)).filter((file) => !file.split(sep).some((name) => name.startsWith(".")));
}
