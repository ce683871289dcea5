import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { WRITES } from "../../src/cli/doctor/cluster-rights.ts";
import { groupBy } from "../../src/domain/group-by.ts";
import { JournalEntry, threadSpace } from "../../src/domain/journal.ts";
import { auditTrail } from "../../src/gate/audit.ts";
import { loadProposal } from "../../src/gate/proposals.ts";
import { RedisStore } from "../../src/runtime/store/redis-store.ts";
import { belay } from "../support/belay-process.ts";
import { fixables } from "../support/real/fixables.ts";
import { grant } from "../support/real/grants.ts";
import { realWorld } from "../support/real/real-world.ts";
import { testRuntime } from "../support/runtime.ts";
import { APPROVERS, KILLS, PAUSES, startFleet } from "./fleet.ts";

const SEED = Number(process.env.CHAOS_SEED ?? 1);
const ROUNDS = Number(process.env.CHAOS_ROUNDS ?? 10);
/** In each round. */
const [THREADS, APPROVED, DENIED] = [100, 20, 2];
const [TEAMS_THREADS, TEAMS_APPROVED] = [15, 4];
const teamsApp = (index) => `app${100_000 + index}x`;
const FIRST_EXTRA = 200_000;
const MAX_EXTRAS = 10;
const MUST_STRIKE = [...KILLS, ...PAUSES.slice(0, ROUNDS)];
const PATIENCE = { timeout: 120_000, interval: 500 };
const FALLBACK = "This is what the rules found without it";

/** A copy that has been blanked out has none. */
const tagOf = (shown) => JSON.parse(shown).flatMap(({ block_id }, index) => (index === 0 && block_id) || []);

const { cluster, redis } = realWorld();
const make = fixables(cluster);
const DRAINED_PODS = 3;
/** What is asked for, and what must be there for it. Each round takes these first, and then restarts. */
const FIXES = [
  ["restart shop/NAME", make.workload],
  ["scale shop/NAME 2", (name) => make.workload(name, { kind: "StatefulSet" })],
  ["set shop/NAME memory 1Gi", make.workload],
  ["autoscale shop/NAME max 9", make.autoscaled],
  ["rerun shop/NAME", make.cronJob],
  ["expand shop/NAME 20Gi", make.claim],
  ["cordon NAME", (name) => cluster.addNode(name, name)],
  [
    "uncordon NAME",
    (name) =>
      cluster
        .addNode(name, name)
        .then(() => cluster.request("PATCH", `/api/v1/nodes/${name}`, { spec: { unschedulable: true } })),
  ],
  ["drain NAME", (name) => make.busyNode(name, DRAINED_PODS)],
  ["abort shop/NAME", make.rollout],
];
const fixAt = (index) => FIXES[index % (APPROVED + DENIED)] ?? FIXES[0];
const times = (length, make) => Promise.all(Array.from({ length }, (_, index) => make(index)));

it(`keeps its promises through ${ROUNDS} rounds of chaos, with seed ${SEED}`, async () => {
  await make.workload("first");
  await grant(cluster, "belay", [
    { apiGroups: [""], resources: ["limitranges"], verbs: ["list"] },
    ...WRITES.map(({ verb, group, resource }) => ({
      apiGroups: [group],
      resources: [resource],
      verbs: [verb],
    })),
  ]);
  for (let index = 0; index < ROUNDS * (APPROVED + DENIED); index += 11)
    await times(11, (offset) => fixAt(index + offset)[1](`app${index + offset}x`));
  await times(ROUNDS * TEAMS_APPROVED, (index) => make.workload(teamsApp(index)));
  const fleet = await startFleet({
    seed: SEED,
    redisUrl: redis.url,
    kubeconfig: cluster.kubeconfig("belay"),
  });
  const { slack, teams, armed, roll, deliver } = fleet;
  const chatOf = (root) => (root.startsWith("19:") ? teams : slack);
  /** Without the word that Redis is down, which answers a delivery that was not acknowledged. */
  const replies = (root) =>
    chatOf(root)
      .replies(root)
      .filter(({ text }) => !text.startsWith("My storage is down"));
  const textsIn = ({ root }) => replies(root).map(({ text }) => text);
  const [conversations, changes, roots] = [[], [], []];
  let people = 0;
  const store = await RedisStore.open(redis.url, "belay", testRuntime());
  onTestFinished(() => store.close());
  /** Tells a turn that never ended from an answer that the chat lost. */
  async function stateOf({ root }) {
    const space = threadSpace(chatOf(root).keyOf(root));
    const journal = (await store.stream(space, JournalEntry)).map(({ event }) => event.type);
    const delivered = await store.record(space, "delivered", z.number());
    return { shown: textsIn({ root }), edits: fleet.edits.get(root), journal, delivered };
  }

  async function say(chat, words, root, subject) {
    const event = chat.event(words, { user: `U${people++ % 1000}`, root });
    if (!root) roots.push(event.root);
    // A second delivery would make up for an event that was acknowledged before it was stored.
    if (subject && armed.has("after the acknowledgement")) {
      if (!(await deliver(event.body, subject)).isStruck) await deliver(event.body);
    } else await Promise.all([deliver(event.body), deliver(event.body)]);
    return event.root;
  }

  let startWithinMs = 25_000;

  async function converse(chat, id) {
    const tickets = [`ticket${2 * id}x`, `ticket${2 * id + 1}x`];
    await sleep(roll("start") * startWithinMs);
    const root = await say(chat, `what does ${tickets[0]} mean?`, undefined, tickets[0]);
    await sleep(roll("follow-up") * 3000);
    await say(chat, `and ${tickets[1]}?`, root);
    conversations.push({ root, tickets });
  }

  /** As people would: they ask again if no card comes, and press again only if they were refused. */
  async function change(chat, command, name, verdict, crowd) {
    await sleep(roll("start") * startWithinMs);
    let [root, id] = [];
    const { approval, proposalOn, isRecorded } = chat;
    // In Teams, a card whose post got no answer is posted again, and its first copy keeps its buttons.
    const shown = () => (chat === teams ? replies(root).slice(-1) : replies(root));
    const isAnswered = () => /needs approval|not run|could not|cannot/i.test(textsIn({ root }).join("\n"));
    while (!id) {
      root = await say(chat, command.replace("NAME", name));
      await expect.poll(async () => isAnswered() || [name, await stateOf({ root })], PATIENCE).toBe(true);
      id = replies(root).map(proposalOn).find(Boolean);
    }
    await deliver(approval(id, "UBYSTANDER", "approve", root));
    const press = async (index) => (await deliver(approval(id, APPROVERS[index], verdict, root))).text;
    // A decision that timed out may have counted all the same.
    const needsTwo = command.startsWith("expand");
    const isTaken = async () =>
      ((await times(crowd, press)).some(isRecorded) && !needsTwo) || !shown().some(proposalOn);
    await expect.poll(isTaken, { ...PATIENCE, interval: 2000 }).toBe(true);
    changes.push({ name, id, verdict });
  }

  async function mayhem(round) {
    for (const boundary of [...KILLS, "mid-drain", PAUSES[round % PAUSES.length]]) armed.add(boundary);
    for (const how of ["at random", "SIGTERM"]) {
      await sleep(roll("mayhem") * 10_000);
      for (armed.add(how); !fleet.strikeAny(how); ) await sleep(300);
    }
    await redis.stop();
    await sleep(1000);
    await redis.start();
  }

  for (let round = 0; round < ROUNDS; round++) {
    const first = round * (APPROVED + DENIED);
    await Promise.all([
      mayhem(round),
      times(THREADS, (index) => converse(slack, round * THREADS + index)),
      times(TEAMS_THREADS, (index) => converse(teams, ROUNDS * THREADS + round * TEAMS_THREADS + index)),
      times(TEAMS_APPROVED, (index) =>
        change(teams, FIXES[0][0], teamsApp(round * TEAMS_APPROVED + index), "approve", 2),
      ),
      times(APPROVED + DENIED, (index) =>
        change(
          slack,
          fixAt(index)[0],
          `app${first + index}x`,
          index < APPROVED ? "approve" : "deny",
          index === 0 ? 50 : 2,
        ),
      ),
    ]);
    process.stdout.write(`Round ${round + 1} of ${ROUNDS} ended after ${Math.round(process.uptime())} s\n`);
  }
  // No process is struck while it is the last one standing. If that spared a boundary, more work reaches it.
  const spared = () => MUST_STRIKE.filter((boundary) => !fleet.counts[boundary]);
  startWithinMs = 0;
  for (let id = FIRST_EXTRA; spared().length > 0 && id < FIRST_EXTRA + MAX_EXTRAS; id++) {
    await Promise.all([make.workload(`app${id}x`), expect.poll(fleet.isWhole, PATIENCE).toBe(true)]);
    await Promise.all([converse(slack, id), change(slack, FIXES[0][0], `app${id}x`, "approve", 2)]);
  }
  armed.clear();

  const unanswered = () =>
    conversations.filter(({ root, tickets }) => {
      const texts = replies(root).map(({ shown }) => shown);
      const missing = tickets.filter((ticket) => !texts.some((text) => text.includes(ticket)));
      return missing.length > texts.filter((text) => text.includes(FALLBACK)).length;
    });
  const isUnfinished = ({ root, text, shown }) =>
    /"action_id":"approve"/.test(shown) ||
    chatOf(root).proposalOn({ shown }) !== undefined ||
    /: (?:approved|running)|^Looking into it|^First findings/.test(text);
  /** Teams lets no bot look for a post whose answer was lost. Such a copy is never edited, and another follows it. */
  const isLeftCopy = (post) =>
    chatOf(post.root) === teams && !post.isEdited && post !== replies(post.root).at(-1);
  const unfinished = () => roots.flatMap(replies).filter((post) => isUnfinished(post) && !isLeftCopy(post));
  await expect.poll(() => Promise.all(unanswered().map(stateOf)), PATIENCE).toEqual([]);
  await expect.poll(() => Promise.all(unfinished().map(stateOf)), PATIENCE).toEqual([]);
  await expect.poll(fleet.isWhole, PATIENCE).toBe(true);

  const proposals = () =>
    Promise.all(changes.map(async ({ id }) => (await loadProposal(store, id)).proposal));
  const isBusy = ({ status }) => ["pending", "approved", "executing"].includes(status);
  await expect.poll(async () => (await proposals()).filter(isBusy), PATIENCE).toEqual([]);
  const sent = (await cluster.writesBy("belay")).filter(({ dryRun }) => !dryRun);
  const evictions = sent.filter(({ resource }) => resource === "pods/eviction");
  const writes = groupBy(
    sent.filter((write) => !evictions.includes(write)),
    ({ name }) => name.match(/app\d+x/)[0],
  );
  const drains = (await proposals()).filter(({ progress }) => progress);
  expect(new Set(evictions.map(({ name }) => name))).toEqual(
    new Set(drains.flatMap(({ preview }) => preview.evictions.map(({ name }) => name))),
  );
  for (const { action, progress } of drains)
    expect([progress.evicted, await make.podsOn(action.target.name)]).toEqual([DRAINED_PODS, []]);
  const approved = changes.filter(({ verdict }) => verdict === "approve").map(({ name }) => name);
  expect([...writes.keys()].filter((name) => !approved.includes(name))).toEqual([]);
  expect([...writes.values()].filter(({ length }) => length > 1)).toEqual([]);
  // Nor was one tried twice, which the API server would not see if the first was dropped on the way.
  expect(approved.filter((name) => fleet.counts[`write to ${name}`] > 1)).toEqual([]);
  const misreported = async () =>
    (await proposals()).filter(
      ({ action, doneAtMs }) => writes.get(action.target.name)?.[0].code < 300 !== (doneAtMs !== undefined),
    );
  await expect.poll(misreported, PATIENCE).toEqual([]);
  const dropped = ["after the intent", "API write failing", "API write rate-limiting"].map(
    (what) => fleet.counts[what] ?? 0,
  );
  const tried = approved.filter((name) => fleet.counts[`write to ${name}`]);
  expect(tried.length - writes.size).toBeLessThanOrEqual(dropped.reduce((sum, count) => sum + count));
  const untried = (await proposals()).filter(
    ({ action, status }) => status !== "denied" && !tried.includes(action.target.name),
  );
  const why = untried.map(({ status, detail }) => `${status}: ${detail}`).join("\n");
  expect(untried.length, why).toBeLessThanOrEqual(Math.max(5, approved.length / 20));
  expect(fleet.crashes).toEqual([]);
  const verified = await belay(["audit", "verify"], fleet.env);
  expect(verified).toMatchObject({ code: 0, stdout: expect.stringContaining("is intact up to entry") });
  const intents = [];
  for await (const entry of auditTrail(store)) if (entry.event === "executing") intents.push(entry);
  expect(intents.length).toBeGreaterThanOrEqual(writes.size);
  expect(intents.length).toBeLessThanOrEqual(approved.length);

  const postsIn = (chat) => roots.filter((root) => chatOf(root) === chat).flatMap(replies);
  const leftInTeams = postsIn(teams).filter(isUnfinished);
  const lostAnswers = (fleet.counts["Teams succeeding without answering"] ?? 0) + fleet.strikes.length;
  expect(leftInTeams.length).toBeLessThanOrEqual(lostAnswers);
  const posts = postsIn(slack);
  const distinct = new Set(posts.flatMap(({ root, shown }) => tagOf(shown).map((tag) => root + tag)));
  expect(posts.length - distinct.size).toBeLessThanOrEqual(posts.length / 100);
  expect(spared()).toEqual([]);
  // An answer by the rules names no ticket, and so is not timed.
  const timed = fleet.interrupted.filter(({ doneMs }) => doneMs !== undefined);
  const resumed = [...groupBy(timed, ({ boundary }) => boundary)].map(([boundary, kills]) => [
    boundary,
    Math.round(Math.max(...kills.map(({ doneMs }) => doneMs))),
  ]);
  const outcomes = [...groupBy(await proposals(), ({ status }) => status)].map(([status, all]) => [
    status,
    all.length,
  ]);
  const report = {
    messages: people,
    approvals: approved.length,
    writes: writes.size,
    drains: drains.length,
    never_sent: untried.map(({ status, detail }) => `${status}: ${detail}`),
    outcomes: Object.fromEntries(outcomes),
    audit: verified.stdout.trim(),
    posts: posts.length,
    duplicate_posts: posts.length - distinct.size,
    teams_posts: postsIn(teams).length,
    teams_copies_left_as_they_were: leftInTeams.length,
    slowest_from_kill_to_outcome_ms: Object.fromEntries(resumed),
    outcomes_after_30_s: `${timed.filter(({ doneMs }) => doneMs > 30_000).length} of ${timed.length}`,
    faults: Object.fromEntries(
      Object.entries(fleet.counts)
        .filter(([what]) => !what.startsWith("write to"))
        .sort(),
    ),
  };
  process.stdout.write(`${JSON.stringify(report, null, 2)}\n`);
});
