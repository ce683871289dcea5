import type { ResultLoader } from "../agent/check-evidence.ts";
import type { Answer } from "../domain/answer.ts";
import { ReadError } from "../domain/errors.ts";
import { inScope } from "../domain/scope.ts";
import type { Session } from "../domain/session.ts";
import type { WorkloadRef } from "../kubernetes/workload.ts";
import { displayName } from "../tools/find-workload.ts";
import { listServices } from "../tools/list-services.ts";
import type { Notebook } from "../tools/notebook.ts";
import { aboutLead, alertNamedIn } from "./about-lead.ts";
import { asKubectl } from "./answers/as-kubectl.ts";
import type { Asked } from "./answers/asked.ts";
import { byHand } from "./answers/by-hand.ts";
import { HANDLERS } from "./answers/handlers.ts";
import { anyMetric, asPromQl } from "./answers/of-any-metric.ts";
import { exitCodeMeaning, notUnderstood } from "./answers/talk.ts";
import { byIntent, fromMemory, type Investigate } from "./by-intent.ts";
import { suggestionFor } from "./commands/meant-command.ts";
import { aboutItsNames, noSuchWorkload, workloadRunning } from "./names-asked.ts";
import { plainAnswer, type Triage } from "./rule-answer.ts";
import { mayNameAnother, unknownNameIn } from "./subject.ts";
import { backgroundOf, placedInThread, storedDiagnosis, withFixesOffered } from "./thread-subject.ts";
import { triage } from "./triage.ts";
import type { Intent } from "./understanding/intents.ts";
import { CLEAR, intentOf, UNDERSTOOD } from "./understanding/match-intent.ts";
import { withoutCourtesy } from "./understanding/orders.ts";
import { requestsIn } from "./understanding/request.ts";
import { understand } from "./understanding/understand.ts";
import { isAsking } from "./understanding/words.ts";

const ABOUT_AN_ALERT: (Intent | undefined)[] = [
  undefined,
  "diagnose",
  "cause",
  "health",
  "everything",
  "advice",
  "impact",
];
/** "How is weather?" may be about a workload, but "tell me a joke" cannot be. */
const NAMES_NOTHING = /^(?:tell|sing|write) (?:me|us) an? [a-z]+\W*$/i;
const WANTS_NO_CHANGE = /\b(?:don['’]?t|do not) (?:change|touch|do) anything|\bno changes\b,|\bread.only,/i;

/** Answers a message without a model. If there is a model, it starts from this answer. */
export async function respond(
  text: string,
  session: Session,
  notebook: Notebook,
  load: ResultLoader,
): Promise<Triage> {
  const asked: Asked = {
    text,
    notebook,
    session,
    workload: session.focus,
    isNamed: false,
    known: [],
    diagnosed: storedDiagnosis(session),
    investigate: (words) => triage({ text: words, background: [] }, notebook),
  };
  try {
    const answer = await withoutNames(asked);
    if (answer) return { answer };
    const found = await withNames(asked, await namesFromThread(asked, load));
    return WANTS_NO_CHANGE.test(text)
      ? { ...found, answer: withFixesOffered(found.answer, notebook) }
      : found;
  } catch (error) {
    if (!(error instanceof ReadError)) throw error;
    return { answer: plainAnswer(error.message) };
  }
}

/** What can be answered without a list of the workloads. */
async function withoutNames(asked: Asked): Promise<Answer | undefined> {
  const { text, session, notebook } = asked;
  // In a chat, a request is a command and does not come here.
  const [request] = requestsIn(text);
  if (request) return suggestionFor(request, text, session, notebook.context);
  const { intent, score, isPlain } = intentOf(text);
  if (intent === "offTopic" && score >= UNDERSTOOD && NAMES_NOTHING.test(withoutCourtesy(text)))
    return notUnderstood(asked);
  const isClear = isPlain && score >= CLEAR && intent !== "suspicion";
  return (
    exitCodeMeaning(text) ??
    (await asKubectl(text, notebook)) ??
    (await byHand(asked)) ??
    (await asPromQl(text, notebook)) ??
    (isClear ? fromMemory(HANDLERS[intent], asked) : undefined)
  );
}

/** The thread's stored list of workloads, if that is enough to answer the message. It saves a read of the cluster. */
async function namesFromThread(
  { text, session, notebook, diagnosed }: Asked,
  load: ResultLoader,
): Promise<WorkloadRef[] | undefined> {
  const { workloadsIn, focus } = session;
  const listed = workloadsIn === undefined ? undefined : (await load(workloadsIn))?.workloads;
  const known = listed?.filter((ref) => inScope(notebook.context.access.scope, ref));
  if (!known || mayNameAnother(text, known)) return undefined;
  const { intent, said, isOfAnother } = understand(text, known, {
    focus,
    background: backgroundOf(session),
    isDiagnosed: diagnosed !== undefined,
  });
  if (said.kind === "unknown" || isOfAnother) return undefined;
  const { fromThread, fromDiagnosis } = HANDLERS[intent ?? "offTopic"];
  return fromThread || (fromDiagnosis && diagnosed) ? known : undefined;
}

/** Without `remembered`, it lists the workloads. */
async function withNames(given: Asked, remembered?: WorkloadRef[]): Promise<Triage> {
  const { text, session, notebook } = given;
  const { focus } = session;
  const background = backgroundOf(session);
  const listing = remembered ? undefined : await notebook.run(listServices, {});
  const investigate: Investigate = async (intent, words, isGeneral) => {
    const question = isGeneral ? { text: words, background: [] } : { text: words, focus, background };
    const found = await notebook.together(
      ["triage", question, listing?.record.handle, listing?.record.outputHash],
      (own) => triage(question, own, listing),
    );
    return placedInThread(found, given, intent);
  };
  const known = remembered ?? listing?.data?.map(({ ref }) => ref);
  if (!known) return investigate("diagnose", text);

  const {
    intent,
    said,
    namespace,
    isOfAnother,
    question: toExamine,
    ...meant
  } = understand(text, known, {
    focus,
    background,
    isDiagnosed: given.diagnosed !== undefined,
  });
  const isNamed = "refs" in said;
  // These intents may name another workload, but are still about the thread's subject.
  const isOwn =
    !isOfAnother ||
    intent === "suspicion" ||
    intent === "elsewhere" ||
    (intent === "update" && given.diagnosed !== undefined);
  const workload = (isOwn && focus) || meant.workload;
  const asked: Asked = {
    ...given,
    workload,
    isNamed,
    namespace,
    known,
    unlisted: listing?.gaps,
    diagnosed: isOwn ? given.diagnosed : undefined,
  };
  const running = workload || said.kind !== "everything" ? undefined : await workloadRunning(text, notebook);
  const prefix = running && `${displayName(running, notebook.context.sources)}: `;
  if (prefix && !text.startsWith(prefix)) return withNames({ ...given, text: prefix + text });
  const unclear = await aboutItsNames(asked, intent, said);
  if (unclear) return { answer: unclear };
  const lead = isNamed || !ABOUT_AN_ALERT.includes(intent) ? undefined : await alertNamedIn(text, notebook);
  if (lead) return placedInThread(await aboutLead(lead, text, notebook), given, "diagnose");
  const unknownName = isNamed ? undefined : unknownNameIn(text, known);
  if (unknownName)
    return focus
      ? { answer: noSuchWorkload(unknownName, asked) }
      : asPossiblyUnrelated(await investigate("diagnose", text), unknownName);
  const mayBeOfAMetric = intent ? !workload && (intent === "metrics" || intent === "trend") : isAsking(text);
  const measured = mayBeOfAMetric && (await anyMetric(asked));
  if (measured) return { answer: measured };
  if (!intent) return { answer: notUnderstood(asked) };
  return byIntent(asked, { intent, said, isOwn, toExamine }, investigate);
}

/** For "auth is down" when nothing is called auth. A fault elsewhere may explain it, but is no reason to propose a fix. */
function asPossiblyUnrelated(found: Triage, name: string): Triage {
  const { answer } = found;
  if (answer.diagnosis?.outcome !== "fault" || answer.text.toLowerCase().includes(name)) return found;
  const text = `I found no workload called "${name}". I found this other problem, which may be unrelated: ${answer.text}`;
  return { answer: { ...answer, text, suggestions: [], isOverview: true } };
}
