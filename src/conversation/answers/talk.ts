import type { Answer } from "../../domain/answer.ts";
import { someOf } from "../../domain/phrases.ts";
import { shortName } from "../../kubernetes/workload.ts";
import { plainAnswer } from "../rule-answer.ts";
import { intentOf, UNDERSTOOD } from "../understanding/match-intent.ts";
import { ideasIn } from "../understanding/words.ts";
import { type Asked, nextSteps, type OfWorkload, offering } from "./asked.ts";

// Replies that read nothing from the cluster.

export const WHAT_I_PROPOSE =
  "I can propose to restart, roll back or scale a workload, change its memory, CPU or autoscaler, evict a pod, run a Job again, expand a volume, cordon or drain a node, abort a canary, or silence an alert.";

export function introduction({ notebook, workload }: Asked): Answer {
  return offering(
    plainAnswer(
      "I am Belay. I find the cause of trouble in Kubernetes, from pods, logs, metrics, alerts and runbooks.",
      [
        "Ask in your own words, such as “why is NAME failing?”, “what changed today?” or “any alerts firing?”.",
        `${WHAT_I_PROPOSE} The policy decides what may run, and who must approve it.`,
      ],
    ),
    nextSteps(workload, notebook.context).diagnose,
    { label: "Commands", says: "help" },
  );
}

export function acknowledgement({ text }: Asked): Answer {
  return plainAnswer(ideasIn(text).includes("thank") ? "You are welcome." : "Noted.");
}

const EXIT_CODES: Record<string, string> = {
  0: "the process ended without an error",
  1: "the program ended with an error of its own, which should be in its log",
  126: "the command could not be run, often for lack of permission",
  127: "the command was not found in the image",
  134: "the program aborted itself (SIGABRT)",
  137: "the process was killed (SIGKILL). Usually it ran out of memory, or did not stop in time after a failed liveness probe",
  139: "the process died of a segmentation fault (SIGSEGV)",
  143: "the process was asked to stop (SIGTERM), as in a rollout or an eviction",
};

export function exitCodeMeaning(text: string): Answer | undefined {
  const [, code = ""] =
    /^what(?: does|['’]?s| is) exit (?:code |status )?(\d+)(?: mean)?\W*$/i.exec(text) ?? [];
  return EXIT_CODES[code] ? plainAnswer(`Exit code ${code} means that ${EXIT_CODES[code]}.`) : undefined;
}

/** Requests that Belay cannot fulfil, each with its reply. */
const LIMITS: [RegExp, string][] = [
  [
    /on.?call|on duty|rota\b|pager|\bpag(?:e|ing)\b(?<!status ?page)|wake|escalat|\bcall\b|phone|\bping\b(?! me)|notify|human|loop in|in here|invite|\bbring\b|(?:get|find|need) some(?:one|body)/i,
    "I cannot page or call anyone, and I do not know who is on call.",
  ],
  [
    /\b(?:me|us) (?:know )?(?:when|once|if)\b|keep an eye/i,
    "I cannot watch for that on request. After a fix that I have run, I check whether it helped and tell you.",
  ],
  [
    /ticket|jira|linear|servicenow|issue/i,
    "I cannot create tickets. I can open an incident in this thread, or write a summary for you to paste.",
  ],
  [
    /mail|\bdm\b|text|tweet|status ?page|publish|tell\b/i,
    "I can write only in this chat. I can draft a status update for you to send.",
  ],
  [
    /\b(?:lock|block|nobody|no one)\b.*\bdeploy/i,
    "I cannot stop other people's deploys. To stop me from making changes, say: freeze REASON",
  ],
  [
    /\b(?:pr|commit|pull request|code|repo)\b/i,
    "I cannot change code. I can list the commits and pull requests of a deploy.",
  ],
  [
    /ssh|\bexec\b|shell|dump|forward|query|sql|\bselect\b/i,
    "I cannot run anything inside a pod, a node or a database.",
  ],
  [/secret|password|credential|token|\bkey\b/i, "I never read or change Secrets."],
  [/trace|grafana|dashboard/i, "I cannot read traces or dashboards. I can show metrics and logs."],
  [
    /\b(?:regions?|eu|countr\w+|browsers?|mobile)\b/i,
    "I cannot split the metrics by region or by kind of user.",
  ],
  [
    /\b(?:handle|cope|survive|forecast|predict)\b/i,
    "I cannot predict that. I can show its CPU, memory and traffic as they are now.",
  ],
  [/cost|money|revenue|bill/i, "I have no data on costs or revenue. I can show how many requests fail."],
  [/zoom|bridge|channel|room|meeting|remind/i, "I cannot set up calls, channels or reminders."],
];
const OF_CHANGES = `I cannot do that. ${WHAT_I_PROPOSE}`;

export function beyondReach(asked: Asked): Answer {
  const [pattern, words = OF_CHANGES] = LIMITS.find(([one]) => one.test(asked.text)) ?? [];
  const isOfPeople = pattern === LIMITS[0]?.[0] && asked.workload;
  return plainAnswer(isOfPeople ? `${words} ${ownerSentence({ ...asked, workload: isOfPeople })}` : words);
}

export function ownerSentence({ notebook: { context }, workload }: OfWorkload): string {
  const { owners = [] } = context.sources.service(context.access, workload) ?? {};
  return owners.length > 0
    ? `${shortName(workload)} is owned by ${someOf(owners, 6)}.`
    : `The catalogue lists no owner for ${shortName(workload)}.`;
}

export function notUnderstood({ notebook, workload, text }: Asked): Answer {
  const { intent, score } = intentOf(text);
  const lead =
    intent === "offTopic" && score >= UNDERSTOOD ? "I cannot help with that." : "I did not understand that.";
  const { diagnose, logs, changes } = nextSteps(workload, notebook.context);
  const help = { label: "Commands", says: "help" };
  const words = workload
    ? `I can diagnose ${shortName(workload)}, show its logs or metrics, or say what changed.`
    : "I can diagnose a workload, list what is broken, or say what changed.";
  return {
    ...offering(plainAnswer(`${lead} ${words}`), diagnose, ...(workload ? [logs] : []), changes, help),
    isPuzzled: true,
  };
}
