import { isDeepStrictEqual } from "node:util";
import { simulatedCluster, simulatedLogs, simulatedMetrics } from "../../mock/readers.ts";
import { timelineOf } from "../../mock/timeline.ts";
import { simulatedWriter } from "../../mock/writer.ts";
import { advanceProposal } from "../../src/gate/advance.ts";
import { pressOffer, recordClick } from "../../src/gate/clicks.ts";
import { changeFreeze } from "../../src/gate/freeze.ts";
import { newProposal, requestWrites } from "../../src/gate/proposals.ts";
import { MemoryStore } from "../../src/runtime/store/memory-store.ts";
import { scopedSources } from "../../src/sources/scoped-sources.ts";
import { ANYTHING, policyWith } from "./core.ts";
import { changeOf } from "./patches.ts";

const [EXPIRES_MS, GRACE_MS, DRAIN_MS] = [15 * 60_000, 70_000, 12 * 60_000];
const thread = { platform: "slack", installation: "T1", channel: "C1", root: "1" };
const target = { cluster: "simulated", namespace: "shop", kind: "Deployment", name: "api" };
const actorOf = (id) => ({ platform: "slack", id });

export const PEOPLE = ["UA", "UB", "UC", "UD"];
export const ACTIONS = [
  { name: "rollout_restart", target },
  { name: "scale_deployment", target, replicas: 3 },
  { name: "rollback_deployment", target, revision: 1 },
  { name: "set_resources", target, resource: "memory", quantity: "1Gi" },
  { name: "set_autoscaler", target, max: 9 },
  { name: "rerun_job", target: { ...target, kind: "CronJob", name: "backup" } },
  { name: "expand_volume", target: { ...target, kind: "PersistentVolumeClaim", name: "data" }, size: "20Gi" },
  ...["cordon_node", "uncordon_node", "drain_node"].map((name) => ({
    name,
    target: { ...target, namespace: "", kind: "Node", name: name === "uncordon_node" ? "idle" : "busy" },
  })),
  { name: "abort_rollout", target: { ...target, kind: "Rollout", name: "canary" } },
];
/** What the oracle reads. The gate gets the same terms as a policy file. */
export const TERMS = [
  { people: ["UA", "UB", "UC"], approvals: 1 },
  { people: ["UA", "UB", "UC"], approvals: 2 },
  { people: ["UA", "UB", "UC"], approvals: 1, exclude_requester: true },
  { people: ["UB"], approvals: 1 },
  // As written before the later actions existed.
  { people: ["UA", "UB", "UC"], approvals: 1, actions: undefined },
  { people: ["UA", "UB", "UC"], approvals: 1, autonomy: "observe" },
];
const POLICIES = TERMS.map(({ people, autonomy = "approve", ...rule }) =>
  policyWith({
    autonomy,
    cooldown: "0s",
    repeats_per_hour: 100,
    approvers: { oncall: people.map((id) => `slack:${id}`) },
    rules: [{ ...ANYTHING, ...rule }],
  }),
);

/**
 * Runs batches of events against the real gate. Those of one batch run side by side, and each call to the store first
 * waits as many turns as `delays` says, so one seed gives one interleaving. `tamper` may alter commits, to break the gate.
 */
export async function runGate(scenario, batches, delays, tamper = (commit) => commit) {
  const now = { ms: 0, policy: 0, isFrozen: false, calls: 0, ids: 0 };
  const quiet = () => {};
  const runtime = {
    nowMs: () => now.ms,
    newId: () => `id-${now.ids++}`,
    log: { audit: quiet, error: quiet },
  };
  const [facts, sent, inFlight] = [new Map(), [], new Set()];
  const memory = new MemoryStore(runtime);
  async function dawdle() {
    for (let turns = delays[now.calls++ % delays.length]; turns > 0; turns--) await undefined;
  }
  const store = {
    record: (...args) => dawdle().then(() => memory.record(...args)),
    stream: (...args) => dawdle().then(() => memory.stream(...args)),
    async commit(commit) {
      await dawdle();
      const result = await memory.commit(tamper(commit));
      for (const { put = {} } of result === "applied" ? commit.changes : []) note(put);
      return result;
    },
  };
  function note({ freeze, proposal }) {
    if (freeze !== undefined) now.isFrozen = freeze !== null;
    if (proposal?.status === "previewing")
      facts.set(proposal.id, {
        action: proposal.action,
        requester: proposal.requester.id,
        clicks: [],
        previews: [],
      });
    if (proposal?.status === "pending") facts.get(proposal.id).shownAtMs ??= proposal.changedAtMs;
    if (proposal?.status === "executing") facts.get(proposal.id).beganFrozen ??= now.isFrozen;
  }

  const timeline = timelineOf(scenario, store);
  const world = simulatedWriter(timeline, scenario, store, runtime);
  const cluster = {
    reader: simulatedCluster(timeline, scenario),
    logs: simulatedLogs(timeline),
    metrics: simulatedMetrics(timeline),
  };
  const sources = scopedSources({
    simulated: true,
    clusters: new Map([["simulated", cluster]]),
    service: quiet,
    noLogs: [],
    allowList: POLICIES[0],
    nowMs: async () => scenario.start.nowMs,
  });
  const chat = { identify: async () => ({ standing: "member" }), isInGroup: async () => false };

  /** A replica keeps the policy that it started with. */
  function replica(id, dies) {
    const terms = TERMS[now.policy];
    const writer = {
      dryRun(write) {
        facts.get(id).previews.push(write);
        return world.dryRun(write);
      },
      async write(write) {
        const isBeside = (other) =>
          other.atMs === now.ms &&
          other.id !== id &&
          isDeepStrictEqual(facts.get(other.id).action.target, facts.get(id).action.target);
        const attempt = {
          id,
          write,
          terms,
          atMs: now.ms,
          isFrozen: now.wasFrozen,
          overlaps: [...inFlight].some(isBeside),
        };
        sent.push(attempt);
        inFlight.add(attempt);
        const result = await world.write(write).finally(() => inFlight.delete(attempt));
        if (dies) throw new Error("died");
        return result;
      },
    };
    return {
      policy: POLICIES[now.policy],
      store,
      runtime,
      simulated: true,
      signingKeys: ["key"],
      chats: () => chat,
      sources,
      writer,
      contexts: new Map(),
    };
  }

  async function happen(event) {
    const id = [...facts.keys()].at(-1 - (event.card % facts.size)) ?? "forged";
    const actor = actorOf(event.person);
    const click = { proposalId: id, verdict: event.kind, actor, channel: "C1" };
    const gate = replica(id, event.kind === "crash");
    switch (event.kind) {
      case "propose": {
        const request = {
          thread,
          action: event.action,
          reason: "",
          requester: actor,
          origin: "typed",
          evidenceHashes: [],
        };
        return store.commit({ id: runtime.newId(), ...requestWrites(gate, newProposal(gate, request)) });
      }
      case "work":
      case "crash":
        return advanceProposal(gate, id, new AbortController().signal).catch((error) => {
          if (error.message !== "died") throw error;
        });
      case "approve":
      case "deny": {
        const atMs = now.ms;
        const { kind } = await recordClick(gate, click, "because");
        return kind === "accepted" && facts.get(id).clicks.push({ ...event, atMs });
      }
      case "undo":
      case "again":
        return pressOffer(gate, click, event.kind);
      case "freeze":
      case "unfreeze":
        return changeFreeze(
          gate,
          { kind: event.kind, reason: "" },
          { actor, thread },
          { id: runtime.newId(), reply: () => ({ changes: [] }) },
        );
      case "deploy": {
        const template = { spec: { containers: [{ name: "app", image: `api:${runtime.newId()}` }] } };
        const append = [{ kind: "workload", target, template, proposalId: "someone", atMs: now.ms }];
        return store.commit({ id: runtime.newId(), changes: [{ space: timeline.space, append }] });
      }
      default:
        await dawdle();
        return Object.assign(
          now,
          event.kind === "wait" ? { ms: now.ms + event.ms } : { policy: event.policy },
        );
    }
  }

  for (const batch of batches) {
    // A freeze that comes while an eviction is on its way cannot stop it.
    now.wasFrozen = now.isFrozen && !batch.some(({ kind }) => kind === "unfreeze");
    await Promise.all(batch.map(happen));
  }
  return {
    writes: sent.map(({ id, write }) => (write.kind === "eviction" ? write.kind : facts.get(id).action.name)),
    violations: sent.flatMap((attempt) => violationsOf(attempt, sent, facts.get(attempt.id))),
  };
}

function violationsOf(
  { id, write, terms, atMs, isFrozen, overlaps },
  sent,
  { action, requester, clicks, previews, shownAtMs, beganFrozen },
) {
  const approvers = clicks
    .filter(
      ({ kind, person, atMs }) =>
        kind === "approve" && terms.people.includes(person) && atMs < shownAtMs + EXPIRES_MS,
    )
    .map(({ person }) => person)
    .filter((person) => !terms.exclude_requester || person !== requester);
  // An eviction names its pod's uid, so sending it again changes nothing.
  const isEviction = write.kind === "eviction";
  const conditionsOf = (one) =>
    one.kind === "patch" ? changeOf(one, "/spec/template").from : [one.target, one.uid];
  const faults = {
    "sent twice": sent.filter((other) => other.id === id && other.write.kind !== "eviction").length > 1,
    "too few approvals":
      new Set(approvers).size < Math.max(terms.approvals, action.name === "expand_volume" ? 2 : 0),
    denied: clicks.some(({ kind }) => kind === "deny"),
    expired: atMs > shownAtMs + EXPIRES_MS + GRACE_MS + (isEviction ? DRAIN_MS : 0),
    "at observe": terms.autonomy === "observe",
    "not named by its rule":
      "actions" in terms && !ACTIONS.slice(0, 3).some(({ name }) => name === action.name),
    "during a freeze": beganFrozen !== false || (isEviction && isFrozen),
    "to a changed target": !previews.some(
      (shown) => shown.kind === write.kind && isDeepStrictEqual(conditionsOf(shown), conditionsOf(write)),
    ),
    "beside another write": overlaps,
  };
  return Object.keys(faults).filter((fault) => faults[fault]);
}
