import { whichever } from "../diagnosis/causes/hypothesis.ts";
import { complaintIn, type Topic } from "../diagnosis/complaint.ts";
import type { Answer } from "../domain/answer.ts";
import { duration } from "../domain/phrases.ts";
import { MINUTE_MS } from "../domain/time.ts";
import { displayName } from "../tools/find-workload.ts";
import { type Asked, firstSentence, nextSteps } from "./answers/asked.ts";
import { fixInForce } from "./answers/fixes.ts";
import { HANDLERS, type IntentHandler } from "./answers/handlers.ts";
import { sideBySide } from "./answers/of-metrics.ts";
import { wouldItHelpANode } from "./answers/of-risks.ts";
import { noSuchWorkload, whichWorkload } from "./names-asked.ts";
import type { Triage } from "./rule-answer.ts";
import { type Subject, strangeNameIn } from "./subject.ts";
import { withFixesOffered } from "./thread-subject.ts";
import { metricsIn } from "./understanding/details.ts";
import type { Intent } from "./understanding/intents.ts";
import { ideasIn } from "./understanding/words.ts";

/**
 * With no diagnosis yet, these still get a direct answer after the investigation. Other intents get the whole
 * diagnosis.
 */
const NARROW: Intent[] = ["onset", "history", "update", "wouldItHelp", "recurrence", "unnoticed"];
/** Without a workload, these are about all that is wrong. */
const GENERAL: Intent[] = ["cause", "advice", "impact", "slo", "suspicion"];
/** A longer question about everything probably describes a symptom, so the diagnosis gets its full text. */
const MAX_GENERAL_CHARS = 60;
/** The overview already covers these topics. */
const LISTED_TOPICS: Topic[] = ["restarts", "start", "errors", "slowness"];
const WIDELY =
  /\b(?:anywhere|everywhere|cluster|across|all (?:the )?(?:services|namespaces|workloads|deploys)|other services|elsewhere|else)\b/i;
/** From this age, a follow-up says how old its diagnosis is. */
const OLD_DIAGNOSIS_MS = 10 * MINUTE_MS;

interface Meaning {
  intent: Intent;
  said: Subject;
  /** It is about the thread's subject. */
  isOwn: boolean;
  toExamine: string;
}

/** `isGeneral`: it is about all that is wrong, whatever the thread is about. */
export type Investigate = (intent: Intent, words: string, isGeneral?: boolean) => Promise<Triage>;

/** Gives a message to its intent's handler, and investigates what that handler cannot answer. */
export async function byIntent(
  asked: Asked,
  { intent, said, isOwn, toExamine }: Meaning,
  investigate: Investigate,
): Promise<Triage> {
  const { text, session, notebook, workload, isNamed, namespace, known } = asked;
  const { focus } = session;
  if (/\b(?:can|should|ok to|safe to) (?:we |i )?(?:resolve|close)\b/i.test(text) && workload)
    return mayResolve(
      await investigate("health", `how is ${displayName(workload, notebook.context.sources)}?`),
    );
  // After a fix, "better now?" asks whether the trouble is over.
  if (intent === "trend" && isOwn && metricsIn(text).length === 0 && fixInForce(session, focus))
    return investigate("health", toExamine);

  const ofANode = intent === "wouldItHelp" && !workload && wouldItHelpANode(asked);
  if (ofANode) return { answer: ofANode };

  const handler = HANDLERS[intent];
  const { fromDiagnosis, ofWorkload, ofPlace } = handler;
  const stranger = said.kind === "unknown" ? said.name : !workload ? strangeNameIn(text) : undefined;
  const needsOne = ofWorkload
    ? !ofPlace || said.kind === "unknown" || intent === "pods"
    : intent === "effect" || NARROW.includes(intent);
  if (stranger && needsOne && intent !== "elsewhere") return { answer: noSuchWorkload(stranger, asked) };
  const remembered = await fromMemory(handler, asked);
  const isAside = !isOwn || undefined;
  if (remembered) return { answer: { ...remembered, isAside } };
  const isWide =
    !isNamed && (!workload || (namespace ?? workload.namespace) !== workload.namespace || WIDELY.test(text));
  if (ofPlace && (isWide || !ofWorkload))
    return { answer: await ofPlace(ofWorkload ? { ...asked, workload: undefined } : asked) };
  if (intent === "everything") {
    const { topics } = complaintIn(text);
    const saysMore =
      !isNamed &&
      (topics.some((topic) => !LISTED_TOPICS.includes(topic)) ||
        (topics.length > 0 && text.length > MAX_GENERAL_CHARS));
    const found = await investigate(
      intent,
      saysMore ? text : `what is broken${namespace ? ` in ${namespace}` : ""}?`,
      true,
    );
    // "How is prod?" asks for a status, so offer fixes as buttons and propose none.
    return saysMore || ideasIn(text).includes("broken")
      ? found
      : { ...found, answer: withFixesOffered(found.answer, notebook) };
  }
  if (!workload && (ofWorkload || fromDiagnosis) && !GENERAL.includes(intent) && said.kind !== "unknown")
    return { answer: whichWorkload(text, known, notebook) };
  if (intent === "metrics" && said.kind === "workloads" && said.refs.length > 1)
    return { answer: { ...(await sideBySide(said.refs, asked)), isAside: true } };
  if (workload && ofWorkload)
    return {
      answer: {
        ...(await ofWorkload({ ...asked, workload })),
        isAside: isAside ?? (intent === "elsewhere" || undefined),
      },
      focus: focus ? undefined : workload,
    };
  if (!workload || !fromDiagnosis || !NARROW.includes(intent)) return investigate(intent, toExamine);

  const found = await investigate(intent, `how is ${displayName(workload, notebook.context.sources)}?`);
  const { diagnosis } = found.answer;
  if (!diagnosis) return found;
  const short = await fromDiagnosis({ ...asked, diagnosed: { ...found.answer, diagnosis } });
  return {
    ...found,
    answer: { ...found.answer, choices: undefined, chart: undefined, ...short, diagnosis, isOverview: true },
  };
}

function mayResolve({ answer, focus }: Triage): Triage {
  const lead = answer.diagnosis?.outcome === "healthy" ? "I see no reason to keep it open." : "Not yet.";
  return {
    focus,
    answer: {
      ...answer,
      text: `${lead} ${firstSentence(answer.diagnosis?.likely_cause ?? answer.text)}`,
      suggestions: [],
      isOverview: true,
    },
  };
}

export async function fromMemory(
  { fromThread, fromDiagnosis }: IntentHandler,
  asked: Asked,
): Promise<Answer | undefined> {
  const { diagnosed, notebook, workload } = asked;
  const ofThread = fromThread?.(asked);
  if (ofThread || !diagnosed || !fromDiagnosis) return ofThread;
  const answer = await fromDiagnosis({ ...asked, diagnosed });
  const ageMs = (await notebook.context.sources.nowMs()) - (diagnosed.readAtMs ?? Infinity);
  if (ageMs < OLD_DIAGNOSIS_MS) return answer;
  const again = nextSteps(workload, notebook.context).diagnose.says;
  const age = `My diagnosis is from ${duration(ageMs)} ago. For a fresh one, ask “${again}”`;
  return { ...answer, footnote: whichever(answer.footnote, age).join(" ") };
}
