import type { Answer } from "../../domain/answer.ts";
import { saying } from "../commands/command.ts";
import { plainAnswer } from "../rule-answer.ts";
import type { Intent } from "../understanding/intents.ts";
import { type Asked, type OfDiagnosis, type OfWorkload, question } from "./asked.ts";
import {
  advice,
  causeAgain,
  certainty,
  earlierIncidents,
  inBrief,
  onset,
  otherCauses,
  recurrence,
  unnoticed,
} from "./from-diagnosis.ts";
import { didItHelp, howToApprove, kubectlCommand, onHold } from "./of-actions.ts";
import { metricList } from "./of-any-metric.ts";
import { allChanges, isOfOtherChanges } from "./of-changes.ts";
import { alertsNow, highest, incidentsOn, onNode, workloadList } from "./of-cluster.ts";
import { commitsOf, hasCommits } from "./of-commits.ts";
import { errorsByPod, logsAnywhere, logsNow } from "./of-logs.ts";
import { beforeTheDeploy, impact, metricsNow, objectivesNow, trend } from "./of-metrics.ts";
import { safety, wouldItHelp } from "./of-risks.ts";
import { runbookAsked } from "./of-runbooks.ts";
import {
  changesOf,
  dependenciesOf,
  elsewhere,
  eventsNow,
  nodesOfPods,
  podsNow,
  settingsNow,
  versionNow,
  whoDeployed,
} from "./of-workload.ts";
import { statusUpdate } from "./status-update.ts";
import { suspicion } from "./suspicion.ts";
import { acknowledgement, beyondReach, introduction, notUnderstood, ownerSentence } from "./talk.ts";

export type Reply<Given> = (asked: Given) => Answer | Promise<Answer>;

/** How to answer one intent, depending on what is known. An intent with no handler starts an investigation. */
export interface IntentHandler {
  /** Answers from the thread alone. The cluster is read only if the question may name a workload. */
  fromThread?: Reply<Asked>;
  fromDiagnosis?: Reply<OfDiagnosis>;
  ofWorkload?: Reply<OfWorkload>;
  /** For a question without a workload, or one that asks about more than the thread's. */
  ofPlace?: Reply<Asked>;
}

const asCommand = (says: string): IntentHandler => ({
  fromThread: () => question(`Do you want the ${says}?`, [saying(says)]),
});

function firmly<Given>(reply: Reply<Given>): Reply<Given> {
  return async (asked) => ({ ...(await reply(asked)), isFirm: true });
}

function changesAsked(asked: OfWorkload): Promise<Answer> {
  if (isOfOtherChanges(asked.text)) return allChanges({ ...asked, namespace: asked.workload.namespace });
  return hasCommits(asked) ? commitsOf(asked) : changesOf(asked);
}

export const HANDLERS: Record<Intent, IntentHandler> = {
  greeting: { fromThread: introduction },
  thanks: { fromThread: acknowledgement },
  remark: { fromThread: acknowledgement },
  offTopic: { fromThread: notUnderstood },
  cannot: { fromThread: beyondReach },
  diagnose: {},
  health: {},
  everything: {},
  move: {},
  cause: { fromDiagnosis: firmly(causeAgain) },
  onset: { fromDiagnosis: onset },
  sure: { fromDiagnosis: firmly(certainty) },
  others: { fromDiagnosis: otherCauses },
  suspicion: { fromDiagnosis: firmly(suspicion) },
  advice: { fromDiagnosis: firmly(advice) },
  brief: { fromDiagnosis: inBrief },
  update: { fromDiagnosis: statusUpdate },
  history: { fromDiagnosis: earlierIncidents },
  wouldItHelp: { fromDiagnosis: wouldItHelp },
  recurrence: { fromDiagnosis: recurrence },
  unnoticed: { fromDiagnosis: unnoticed },
  baseline: { ofWorkload: beforeTheDeploy },
  safety: { fromThread: safety },
  approval: { fromThread: howToApprove },
  refusal: { fromThread: onHold },
  command: { fromThread: kubectlCommand },
  effect: { fromThread: firmly(didItHelp) },
  metrics: { ofWorkload: metricsNow },
  metricList: { ofPlace: metricList },
  trend: { ofWorkload: trend },
  impact: { ofWorkload: impact },
  slo: { ofWorkload: objectivesNow },
  pods: { ofWorkload: podsNow, ofPlace: podsNow },
  spread: { ofWorkload: errorsByPod },
  nodes: { ofWorkload: nodesOfPods },
  version: { ofWorkload: versionNow },
  elsewhere: { ofWorkload: elsewhere },
  owner: { ofWorkload: (asked) => plainAnswer(ownerSentence(asked)) },
  author: { ofWorkload: whoDeployed, ofPlace: allChanges },
  commits: { ofWorkload: commitsOf },
  changes: {
    ofWorkload: changesAsked,
    ofPlace: allChanges,
  },
  logs: { ofWorkload: logsNow, ofPlace: logsAnywhere },
  events: { ofWorkload: eventsNow, ofPlace: eventsNow },
  config: { ofWorkload: settingsNow },
  dependencies: { ofWorkload: dependenciesOf },
  runbook: { ofPlace: runbookAsked },
  alerts: { ofPlace: alertsNow },
  top: { ofPlace: highest },
  onNode: { ofPlace: onNode },
  services: { ofPlace: workloadList },
  incidents: { ofWorkload: incidentsOn, ofPlace: incidentsOn },
  summary: asCommand("summary"),
  postmortem: asCommand("postmortem"),
  report: asCommand("report"),
};
