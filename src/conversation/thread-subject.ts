import { specOf } from "../actions/specs.ts";
import type { Answer, Diagnosed } from "../domain/answer.ts";
import { clip, oneLine } from "../domain/phrases.ts";
import { diagnosesIn, mainDiagnosis, type Session } from "../domain/session.ts";
import { shortName } from "../kubernetes/workload.ts";
import { typedName } from "../tools/find-objects.ts";
import { displayName } from "../tools/find-workload.ts";
import type { Notebook } from "../tools/notebook.ts";
import { type Asked, firstSentence, nextSteps, offering } from "./answers/asked.ts";
import { fixInForce } from "./answers/fixes.ts";
import { plainAnswer, type Triage } from "./rule-answer.ts";
import { isSame } from "./subject.ts";
import type { Intent } from "./understanding/intents.ts";

/** What else was said in the thread, oldest first: an alert may name what a question does not. */
export function backgroundOf({ earlier, history }: Session): string[] {
  const overheard = history.flatMap((entry) =>
    "message" in entry && !entry.message.addressed ? entry.message : [],
  );
  return [...(earlier?.messages ?? []), ...overheard].map(({ text }) => text);
}

/** The diagnosis that follow-ups are answered from. Once a fix has run, it starts with "Before the fix". */
export function storedDiagnosis(session: Session): Diagnosed | undefined {
  const stored = mainDiagnosis(session.history);
  const fix = stored?.diagnosis.outcome === "fault" ? fixInForce(session, session.focus, stored) : undefined;
  if (!stored || !fix || (stored.readAtMs ?? 0) > (fix.verification?.before.atMs ?? Infinity)) return stored;
  const likely_cause = `Before the fix, I found this: ${stored.diagnosis.likely_cause}`;
  return { ...stored, diagnosis: { ...stored.diagnosis, likely_cause } };
}

/** Whether the thread has an incident, or a fault that is not fixed yet. */
function isBusy(session: Session): boolean {
  const latest = diagnosesIn(session.history).at(-1);
  const isFixed = fixInForce(session, session.focus, latest)?.status === "recovered";
  return (
    session.ownIncident !== undefined ||
    (latest !== undefined && latest.diagnosis.outcome !== "healthy" && !isFixed)
  );
}

/** Decides whether an investigation is a new subject for the thread, an aside, or an update on the current subject. */
export function placedInThread(
  { answer, focus: found }: Triage,
  { session, notebook, diagnosed }: Asked,
  intent: Intent,
): Triage {
  const { focus } = session;
  const { answer: whole } = withNextSteps({ answer, focus: found }, notebook);
  const hasCause = whole !== answer;
  if (!focus) return { answer: whole, focus: found };
  if (isSame(found, focus)) {
    const isAsBefore =
      intent === "health" &&
      answer.fingerprint !== undefined &&
      answer.fingerprint === diagnosed?.fingerprint;
    if (!isAsBefore) return { answer: whole, focus };
    const now = answer.diagnosis?.evidence.slice(0, 2).map(({ quote }) => clip(oneLine(quote), 200));
    const { suggestions, gaps, chart } = answer;
    return {
      answer: {
        ...plainAnswer(`The problem is still there. ${firstSentence(answer.text)}`, now, gaps),
        suggestions,
        chart,
      },
      focus,
    };
  }
  const wantsCause = intent === "diagnose" || intent === "cause";
  if (found && (intent === "move" || (wantsCause && !isBusy(session))))
    return { answer: { ...whole, movedTo: shortName(found) }, focus: found };
  const name = found && displayName(found, notebook.context.sources);
  const offered = withFixesOffered(answer, notebook);
  const moves = name && hasCause ? [{ label: `Switch to ${name}`, says: `about ${name}` }] : [];
  return { answer: { ...offered, isAside: true, choices: [...(offered.choices ?? []), ...moves] } };
}

/** Offers an answer's fixes as buttons, instead of proposing them at once. */
export function withFixesOffered(answer: Answer, { context }: Notebook): Answer {
  const fixes = answer.suggestions.flatMap(({ action }) => {
    const { kind, rest } = specOf(action).command ?? {};
    const { target } = action;
    if (!kind || !("cluster" in target) || target.kind === "Alert") return [];
    // A command takes `amount`, which the action stores as `quantity` or `size`.
    const typed = {
      ...action,
      amount: "quantity" in action ? action.quantity : "size" in action && action.size,
    };
    const says = oneLine(`${kind} ${typedName(target, context.sources)} ${rest?.(typed) ?? ""}`);
    return { label: `Propose: ${says}`, says };
  });
  return { ...answer, suggestions: [], choices: [...fixes, ...(answer.choices ?? [])] };
}

export function withNextSteps({ answer, focus }: Triage, { context }: Notebook): Triage {
  const { logs, changes, others } = nextSteps(focus, context);
  const hasCause = focus && answer.diagnosis && answer.diagnosis.outcome !== "healthy";
  return { answer: hasCause ? offering(answer, logs, changes, others) : answer, focus };
}
