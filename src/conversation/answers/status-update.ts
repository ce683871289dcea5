import { whichever } from "../../diagnosis/causes/hypothesis.ts";
import type { Answer } from "../../domain/answer.ts";
import { isDone } from "../../domain/proposal.ts";
import { diagnosesIn } from "../../domain/session.ts";
import { utcClock } from "../../domain/time.ts";
import { plainAnswer } from "../rule-answer.ts";
import { firstSentence, isFault, type OfDiagnosis } from "./asked.ts";
import { fixInForce, proposalsOn, standingOf } from "./fixes.ts";

const INSIDERS =
  /\b(?:eng\w*|lead\w*|execs?|managers?|management|vp|cto|boss|internal\w*|stakeholders?|team|qa|devs?)\b|#\w/i;
const OUTSIDERS = /\b(?:customers?|status ?page|public\w*|external\w*|support|non.?technical|jargon)\b/i;

/** Drafts an update. One for customers names no workload, version or error. */
export function statusUpdate({ text, diagnosed, session, workload }: OfDiagnosis): Answer {
  const fix = fixInForce(session, workload, diagnosed);
  const isUndone = !fix && proposalsOn(session, workload, diagnosed).some(isDone);
  const isWell =
    fix?.status === "recovered" ||
    (!isUndone && diagnosesIn(session.history).at(-1)?.diagnosis.outcome === "healthy");
  const since = diagnosed.sinceMs ? `Since about ${utcClock(diagnosed.sinceMs)} UTC, ` : "At present, ";
  const state =
    fix && fix.status !== "not_recovered"
      ? "We have applied a fix, and are watching the result."
      : isFault(diagnosed) && !fix
        ? "We have found the likely cause, and are working on a fix."
        : "We are looking into the cause.";
  if (diagnosed.diagnosis.outcome === "healthy")
    return plainAnswer("I have found no trouble in this thread, so there is nothing to announce.");
  const { likely_cause: likely, suggested_fix: advised, evidence } = diagnosed.diagnosis;
  const proposal = fix ?? proposalsOn(session, workload, diagnosed).at(-1);
  const figure = evidence.find(({ tool }) => tool === "check_slo");
  const inside = whichever(
    `Status: ${isWell ? "recovered" : "ongoing"}.${diagnosed.sinceMs ? ` It began at about ${utcClock(diagnosed.sinceMs)} UTC.` : ""}`,
    `Cause: ${firstSentence(likely)}`,
    figure && `Impact: ${figure.quote}.`,
    `Fix: ${proposal ? standingOf(proposal) : advised}`,
    /\beta\b/i.test(text) && !isWell && "There is no estimate of the time yet.",
  );
  const excerpt =
    INSIDERS.test(text) && !OUTSIDERS.test(text)
      ? inside.join("\n")
      : isWell
        ? "Part of our service had problems earlier. It is working normally again, and we are keeping an eye on it. We are sorry for the trouble."
        : `${since}part of our service has not been working as it should, and some of you may see errors or delays. ${state} We will post another update soon.`;
  return {
    ...plainAnswer(
      `${isWell ? "It has recovered" : "It is not resolved yet"}. Here is a draft, for you to check before you send it:`,
    ),
    excerpt,
  };
}
