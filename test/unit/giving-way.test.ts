import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { loadScenario } from "../../mock/load-scenario.ts";
import { giveWay, mapInSlices } from "../../src/domain/slices.ts";
import { loadLibrary } from "../../src/knowledge/load-library.ts";
import { folderWith } from "../support/files.ts";
import { manyRunbooks } from "../support/many-runbooks.ts";
import { answerIn, deployment, worldOf } from "../support/objects.ts";
import { testRuntime } from "../support/runtime.ts";

/** Runs `work`, and resolves with the most that `count` grew in one round of the event loop. */
async function mostInARound(count, work) {
  let [last, most, isDone] = [count(), 0, false];
  function look() {
    [most, last] = [Math.max(most, count() - last), count()];
    if (!isDone) setImmediate(look);
  }
  look();
  await work();
  isDone = true;
  look();
  return most;
}

/** Takes longer than a slice, however fast the machine is. */
function toil() {
  for (const untilMs = performance.now() + 9; performance.now() < untilMs; );
}

it("lets one long piece of work into each round, however many wait", async () => {
  let done = 0;
  function piece() {
    toil();
    done += 1;
  }
  const all = () =>
    Promise.all([mapInSlices([1, 2, 3], piece), ...[1, 2, 3].map(() => giveWay().then(piece))]);
  // The count is taken in the middle of a round, so it may see the ends of two.
  expect(await mostInARound(() => done, all)).toBeLessThanOrEqual(2);
  expect(done).toBe(6);
});

it("does not weigh the logs of 60 workloads in one round", async () => {
  const names = Array.from({ length: 60 }, (_, index) => `app${index}`);
  const logs = Object.fromEntries(names.map((name) => [`${name}-v2-0`, `ERROR ${name} lost a request`]));
  const world = await worldOf(
    names.map((name) => deployment(name)),
    { logs },
  );
  const weighed = new Set();
  const signatures = {
    ...world.sources.signatures,
    match(text, context) {
      if (text.includes("lost a request") && !weighed.has(text) && weighed.add(text)) toil();
      return world.sources.signatures.match(text, context);
    },
  };
  const ask = () =>
    answerIn(
      { ...world, sources: { ...world.sources, signatures } },
      "customers say that the site is broken",
    );
  expect(await mostInARound(() => weighed.size, ask)).toBeLessThanOrEqual(2);
  expect(weighed.size).toBeGreaterThanOrEqual(60);
});

it("has a server parse runbooks ahead, a few in each round, and again only those that change", async () => {
  const folder = folderWith(manyRunbooks(300));
  const parsed = new Map();
  const load = () => loadLibrary({ folders: [folder] }, testRuntime().log, parsed);
  expect(await mostInARound(() => parsed.size, load)).toBeLessThan(150);
  expect(parsed.size).toBe(300);
  const before = new Set((await load()).runbooks());

  writeFileSync(join(folder, "team-7/service-7.md"), "# Zeppelins\n\nLet the gas out.\n");
  const library = await load();
  expect(library.runbooks().flatMap((runbook) => (before.has(runbook) ? [] : runbook.title))).toEqual([
    "Zeppelins",
  ]);
  expect((await library.search("zeppelin")).map(({ section }) => section.ref)).toEqual(["team-7/service-7"]);
  expect(library.mentionedIn("Service299Stuck is firing").ref).toBe("team-49/service-299");
});

it("loads the same from JSON with the fast parser as with YAML's, and still names a fault's line", async () => {
  const load = async (text) => {
    const { start, documents } = await loadScenario(folderWith({ "objects/all.json": text }), 0);
    return { objects: start.objects, documents };
  };
  const json = JSON.stringify({ kind: "List", items: deployment("api"), metadata: null }, null, 1);
  const asYaml = await load(`# A comment makes it YAML.\n${json}`);
  expect(asYaml.objects.Pod).not.toEqual([]);
  // YAML's parser refuses a repeated key, so this shows which one has read it.
  expect(await load(json.replace("{", '{"kind": "List",'))).toEqual(asYaml);
  await expect(load(json.replace('"name": "api"', '"name": []'))).rejects.toThrow(
    /all\.json:\d+: items\[0\]/,
  );
});
