import { randomUUID } from "node:crypto";
import type { Adapter } from "../../adapters/shared/adapter.ts";
import { SANDBOX_CHANNEL } from "../../adapters/web/protocol.ts";
import type { Agent } from "../agent/situation.ts";
import { tokenBudget } from "../agent/token-budget.ts";
import { dutiesOf } from "../config/duty-settings.ts";
import { modeOf, type Settings, sharedSigningKeys } from "../config/settings.ts";
import type { Responder } from "../conversation/turn-context.ts";
import { loadPhrasings } from "../conversation/understanding/match-intent.ts";
import type { AppContext } from "../domain/app-context.ts";
import type { Chats, Inbox } from "../domain/ports/chat.ts";
import type { Runtime } from "../domain/ports/runtime.ts";
import type { Store } from "../domain/ports/store.ts";
import { DAY_MS } from "../domain/time.ts";
import { advanceProposal } from "../gate/advance.ts";
import type { Gate } from "../gate/gate.ts";
import type { Policy } from "../gate/policy.ts";
import { remind } from "../gate/remind.ts";
import { guardAgainstLoss } from "../gate/store-loss.ts";
import { compileReport } from "../monitoring/compile-report.ts";
import { runMonitorJob, scheduledJobs, withMonitoring } from "../monitoring/jobs.ts";
import type { Monitor } from "../monitoring/monitor.ts";
import { followThread } from "../records/follow-thread.ts";
import { incidentCounter } from "../records/incidents.ts";
import { noteCounter } from "../records/notes.ts";
import { deliver } from "../threads/delivery.ts";
import { createInbox, threadReceiver } from "../threads/inbox.ts";
import { turnJobs } from "../threads/turns.ts";
import type { OpenWorld } from "./open-world.ts";

export interface CoreParts {
  settings: Settings;
  /** An executor has none. */
  agent?: Agent;
  policy: Policy;
  store: Store;
  adapters: Pick<Adapter, "platform" | "chat">[];
  world: Pick<OpenWorld, "sources" | "writer" | "contexts" | "ledger" | "fileFaults">;
  webhook?: Monitor["webhook"];
  runtime: Runtime;
}

export interface Core {
  inbox: Inbox;
  monitor: Monitor;
}

/** Starts the work that this process has the parts for. Only the gate's job is handed the writer. An executor hears nothing. */
export function startCore({
  settings,
  agent,
  policy,
  store: given,
  adapters,
  world: { sources, writer, contexts, ledger, fileFaults },
  webhook,
  runtime,
}: CoreParts): Core | undefined {
  const { simulated } = sources;
  const [auditKey] = settings.BELAY_AUDIT_KEY;
  const store = given.isEmbedded
    ? given
    : guardAgainstLoss({ store: given, runtime, simulated, auditKey }, [
        incidentCounter(ledger),
        noteCounter(given),
      ]);
  const chats: Chats = (platform) => {
    const adapter = adapters.find((candidate) => candidate.platform === platform);
    if (!adapter)
      throw new Error(`This replica is not set up for ${platform}. Give every replica the same settings.`);
    return adapter.chat;
  };
  const sharedKeys = sharedSigningKeys(settings);
  const app: AppContext = {
    store,
    chats,
    runtime,
    simulated,
    retentionMs: settings.BELAY_RETENTION_DAYS * DAY_MS,
  };
  const gate: Gate = {
    ...app,
    policy,
    auditKey,
    signingKeys: sharedKeys ?? [randomUUID()],
    hasOwnKey: !sharedKeys,
    isSplit: settings.BELAY_ROLE !== "all",
  };
  const executing = writer && {
    gate: (id: string, signal: AbortSignal) =>
      advanceProposal({ ...gate, sources, writer, contexts }, id, signal),
  };
  if (!agent) {
    store.work({ ...executing });
    return undefined;
  }

  loadPhrasings();
  const budget = tokenBudget(store, settings.BELAY_DAILY_TOKENS);
  const duties = dutiesOf(settings, modeOf(settings).sandbox ? `sandbox:${SANDBOX_CHANNEL}` : undefined);
  const report: Responder["report"] = (context, channel) =>
    compileReport(context, store, [channel], { sinceMs: runtime.nowMs() - DAY_MS, untilMs: runtime.nowMs() });
  const responder: Responder = { ...app, agent, gate, budget, ledger, fileFaults, report };
  const monitor: Monitor = { ...responder, duties, webhook };
  store.work(
    {
      ...executing,
      ...turnJobs(responder),
      delivery: (key) => deliver(app, key),
      reminder: (id) => remind(gate, id),
      record: (key) => followThread({ ...app, ledger }, key),
      watch: (key, signal) => runMonitorJob(monitor, key, signal),
    },
    scheduledJobs(duties),
  );
  const intake = {
    ...app,
    gate,
    messagesPerMinute: settings.BELAY_MESSAGES_PER_MINUTE,
    maxThreads: settings.BELAY_MAX_QUEUE,
    hasModel: agent.model !== undefined,
  };
  return { inbox: createInbox(app, withMonitoring(monitor, threadReceiver(intake))), monitor };
}
