// Corrects the best-scoring intent where the thread, or the form of the sentence, says more than its words do.
import type { Complaint } from "../../diagnosis/complaint.ts";
import type { WorkloadRef } from "../../kubernetes/workload.ts";
import type { Subject } from "../subject.ts";
import { OF_CUSTOMERS, RIVAL } from "./details.ts";
import type { Intent } from "./intents.ts";
import { CLEAR, LIKELY, type Match, UNDERSTOOD } from "./match-intent.ts";
import { verbsIn } from "./verbs.ts";
import { clausesOf, ideasIn, isAsking, isOrder } from "./words.ts";

/** A message with its best-scoring intent, and what the thread knows. */
export interface Heard extends Match {
  text: string;
  ideas: string[];
  complaint: Complaint;
  said: Subject;
  named: WorkloadRef[];
  /** It names a workload, and not only to dismiss it, as "forget search" does. */
  keepsAName: boolean;
  /** The thread's subject, and whether the thread has a diagnosis of it. */
  focus?: WorkloadRef;
  isDiagnosed: boolean;
  /** A workload that it names, other than the thread's subject. */
  other?: WorkloadRef;
  /** That other workload, or else the thread's. */
  workload?: WorkloadRef;
  namespace?: string;
}

interface Override {
  /** The intents that it corrects. By default, all of them. */
  from?: Intent[];
  when(heard: Heard): unknown;
  /** Undefined means that Belay has not understood. */
  to: Intent | ((heard: Heard) => Intent | undefined);
}

const TIES_TOGETHER =
  /\b(?:related|connected|linked|same (?:root )?(?:cause|issue|problem|thing)|to do with)\b/i;
/** Such as "latency is up". */
const STATEMENT =
  /^(?!wh|how|show|give|list|tell|i |we )(?:[\w/-]+ ){1,4}(?:is|are|has|have|went|keeps?) [^?]+$/i;
const ASKS_TO_SEE = /[.,;] (?:\w+ )?(?:show|give|list|paste|get|tail|is there|do we have)\b/i;
/** People describe a problem when they ask for these, but they still want what they asked for and not a diagnosis. */
const NEVER_A_REPORT: Intent[] = ["runbook", "top", "report", "everything", "move", "elsewhere"];
/** If these name another namespace, they ask about the thread's workload in that namespace. */
const COMPARES: Intent[] = ["health", "diagnose", "version", "metrics", "cause"];
const MOVES =
  /^(?:ok,? |actually,? )*(?:new topic|forget|never ?mind|the real (?:problem|issue) is|let'?s (?:look at|focus|move|switch))\b[^?]*$/i;
/** The message mentions changing the subject, but does not ask for it. */
const STAYS = /\b(?:don'?t|do not|no need to|switched|moved|focused)\b|^(?:should|shall|do|did|why|would)\b/i;
/** Such as "ugh, third time this month". */
const CHATS =
  /^(?:ugh|brb|afk|omw|sorry|hm+|wow|lol|haha|sigh|fyi|heads up|of course|classic|(?:i|we)(?:['’]?m| am)?(?! need| want| would| can| wonder)|it['’]?s?|this|that['’]?s?|my)\b[^?]*$/i;
/** These ask Belay to write or do something, even if they also mention a problem. */
const ERRANDS: Intent[] = ["update", "summary", "postmortem", "report", "cannot", "commits", "metricList"];
const WILL_APPROVE = /(?:\bwill|['’]ll|\bill|going to|about to|before (?:i|we)) approve|\bapproving\b/i;
const NEWS =
  /^(?:the )?[\w/-]+(?: [\w/-]+)? (?:is|are|looks?|seems?|feels?|keeps?|has been) (?!(?:\w+ )?(?:fine|ok|okay|good|healthy|mine|ours)\b)/i;
const SEARCHES = /^(?:grep |search (?:[\w-]+ ){0,3}for |find \S*(?:\d|[a-z][A-Z])\S* in )(?!.*runbook)/;
const TROUBLE = ideasIn(
  "broken why error slow no not keeps nothing stopped missing hangs refused denied timing",
);

/** "Api still runs the old version" reports something, and "api version" asks. */
function statesOf(name: string): RegExp {
  return new RegExp(
    `^(?:the )?(?:\\S+/)?${name.replace(/\W/g, ".")} (?!(?:logs|errors|metrics|pods|events|alerts|status|changes|deploys|replicas|rps|owners)\\b)(?:still|just|not|\\w+(?:s|ed|ing)) [^?]+$`,
    "i",
  );
}

/** The first entry that applies is used. */
const OVERRIDES: Override[] = [
  { when: ({ focus, keepsAName, text }) => focus && keepsAName && MOVES.test(text), to: "move" },
  {
    when: ({ text, named }) => SEARCHES.test(text) && !named.some(({ name }) => name === "search"),
    to: "logs",
  },
  { when: ({ text }) => WILL_APPROVE.test(text) && !asksAnything(text), to: "remark" },
  { when: (heard) => !isUnderstoodAs(heard), to: withoutMatch },
  // Never answer only "Noted" to a statement about a workload or a namespace.
  {
    from: ["remark"],
    when: (heard) => {
      const { namespace, other, focus, workload, text } = heard;
      return isNews(heard) && (namespace || other || (!focus && workload)) && NEWS.test(text);
    },
    to: "diagnose",
  },
  {
    from: ["move"],
    when: ({ text }) => STAYS.test(text),
    to: ({ text }) => (text.includes("?") ? "health" : "remark"),
  },
  {
    from: ["move"],
    when: ({ said, text }) => said.kind === "everything" && !/\w-\w/.test(text),
    to: () => undefined,
  },
  { from: ["sure"], when: ({ text, isDiagnosed }) => isDiagnosed && RIVAL.test(text), to: "suspicion" },
  { from: ["onset", "everything"], when: ({ text }) => /\bfiring\b/i.test(text), to: "alerts" },
  // "What does that word mean?" is no reason to read the whole cluster.
  {
    from: ["cause"],
    when: ({ workload, said, complaint }) =>
      !workload && said.kind === "everything" && !complaint.topics.length,
    to: (heard) => (tellsOfTrouble(heard) ? "everything" : undefined),
  },
  {
    from: ["safety"],
    when: (heard) => isNews(heard) && heard.named.length > 0 && verbsIn(heard.text).length === 0,
    to: "health",
  },
  {
    from: ["incidents"],
    when: ({ named, text }) => named.length > 0 && /\binc-?\d/i.test(text),
    to: "diagnose",
  },
  {
    when: ({ other, isDiagnosed, text }) => other && isDiagnosed && TIES_TOGETHER.test(text),
    to: "suspicion",
  },
  {
    when: (heard) => isNews(heard) && isReport(heard),
    to: ({ intent }) => (intent === "health" ? intent : "diagnose"),
  },
  {
    from: COMPARES,
    when: ({ focus, said, namespace }) =>
      focus && said.kind === "everything" && namespace && namespace !== focus.namespace,
    to: "elsewhere",
  },
  { from: ["elsewhere"], when: ({ focus, ideas }) => !focus && ideas.includes("version"), to: "version" },
  {
    from: ["elsewhere"],
    when: ({ focus, other }) => !focus || (other && other.name !== focus.name),
    to: ({ workload }) => (workload ? "health" : "everything"),
  },
  {
    from: ["everything"],
    when: ({ other, namespace, text }) => other && !(namespace && /\banything\b/i.test(text)),
    to: "health",
  },
  // "Customers cannot pay, what is going on?" asks for a cause, and not for a list.
  {
    from: ["everything"],
    when: ({ text }) => clausesOf(text).some((part) => !isAsking(part) && OF_CUSTOMERS.test(part)),
    to: "diagnose",
  },
];

/** Undefined if Belay has not understood. */
export function intentMeant(heard: Heard): Intent | undefined {
  const { to = heard.intent } =
    OVERRIDES.find(({ from, when }) => (from?.includes(heard.intent) ?? true) && when(heard)) ?? {};
  return typeof to === "string" ? to : to(heard);
}

function asksAnything(text: string): boolean {
  return text.includes("?") || clausesOf(text).some(isAsking);
}

/** Whether the thread has no diagnosis of what the message is about. */
function isNews({ isDiagnosed, other }: Heard): boolean {
  return !isDiagnosed || other !== undefined;
}

/** What to do with a message that matches no intent well enough. */
function withoutMatch(heard: Heard): Intent | undefined {
  const { text, intent, complaint } = heard;
  const isChat = CHATS.test(text) && !asksAnything(text);
  if (isNews(heard)) return asNews(heard) ?? (isChat ? "remark" : undefined);
  if (isChat && !complaint.topics.length) return "remark";
  return tellsOfTrouble(heard) && complaint.isAsserted && intent !== "offTopic" ? "health" : undefined;
}

function isUnderstoodAs({ intent, score, text }: Heard): boolean {
  // "Noted" is no answer to a question.
  const isBrushedOff =
    ["thanks", "remark", "refusal"].includes(intent) &&
    score < CLEAR &&
    (text.includes("?") || (intent !== "refusal" && clausesOf(text).some(isAsking)));
  return score >= UNDERSTOOD && intent !== "offTopic" && !isBrushedOff;
}

export function tellsOfTrouble({ complaint, ideas }: Heard): boolean {
  return complaint.topics.length > 0 || TROUBLE.some((idea) => ideas.includes(idea));
}

/** A message that matches no intent still gets a diagnosis if it names something or describes a problem. */
function asNews(heard: Heard): Intent | undefined {
  const { text, intent, score, ideas, said } = heard;
  const isOfAnAction =
    /\b(?:restart|roll ?back|revert)\b/i.test(text) && said.kind === "workloads" && !ideas.includes("broken");
  const mayName = said.kind !== "everything" || /\w-\w|\w\.\w+\.\w/.test(text);
  const isOffTopic = intent === "offTopic" && score >= UNDERSTOOD;
  return !isOfAnAction && (mayName || (tellsOfTrouble(heard) && !isOffTopic)) ? "diagnose" : undefined;
}

/** Whether the message reports a problem. Someone who reports a new problem wants its cause, whatever else they ask. */
function isReport(heard: Heard): boolean {
  const { text, intent, score, isWhole, named, complaint, focus } = heard;
  const { isAsserted } = complaint;
  if ((isOrder(text) || /^only\b/i.test(text)) && score >= UNDERSTOOD && !/\bwhy\b/i.test(text)) return false;
  if (intent === "metrics" && /\b(?:vs|versus|compared?)\b/i.test(text)) return false;
  if (intent === "safety" && score >= LIKELY && /^is it (?:safe|ok)/i.test(text) && verbsIn(text).length > 0)
    return false;
  if (ERRANDS.includes(intent) && score >= LIKELY && clausesOf(text).some(isAsking)) return false;
  const asksWhether = /^(?:is|are)\b/i.test(text);
  if (asksWhether && (intent === "slo" || intent === "impact")) return true;
  if (isAsserted && named.some(({ name }) => statesOf(name).test(text))) return true;
  if (!tellsOfTrouble(heard)) return !focus && named.length > 0 && isAsserted && score < LIKELY;
  if (isAsserted && STATEMENT.test(text) && intent !== "remark") return true;
  if (/\bwhy\b(?! not)/i.test(text) && !["alerts", "wouldItHelp"].includes(intent)) return true;
  const hasStory = /\w.{8,}[.,;] \w/.test(text) && !ASKS_TO_SEE.test(text);
  if (NEVER_A_REPORT.includes(intent) && isWhole && score >= (hasStory ? CLEAR : LIKELY)) return false;
  const isSupposed = /^(?:if|what if|what happens)\b/i.test(text);
  return (
    !isWhole ||
    hasStory ||
    (isAsserted && score < CLEAR && !isSupposed) ||
    (asksWhether && intent === "metrics")
  );
}
