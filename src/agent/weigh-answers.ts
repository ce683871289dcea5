import { isSameFix, riskOf, wordsFor } from "../actions/specs.ts";
import { type Answer, type Diagnosis, SURE_ENOUGH } from "../domain/answer.ts";
import { clip, oneLine } from "../domain/phrases.ts";
import { isBorneOut } from "./check-evidence.ts";

const MAX_LINE_CHARS = 200;

/** It has a conclusion or a fix, and is not just a reading or small talk. */
export function isFinding({ diagnosis, suggestions }: Answer): boolean {
  return diagnosis !== null || suggestions.length > 0;
}

/** One answer from the rules' and the model's. */
export function weighed(rules: Answer, model: Answer): Answer {
  if (!isFinding(rules)) return model;
  const { diagnosis: own } = model;
  if (!own || !mayLead(own, model, rules)) return ledByRules(rules, model);
  if (rules.diagnosis && hasSameCause(rules.diagnosis, own) && !hasOtherFix(rules, model))
    return confirmed(rules, model, own);
  // Rules that could not tell have nothing to object.
  if (rules.diagnosis?.outcome === "unknown") return model;
  return { ...model, rulesSaid: clip(oneLine(rules.diagnosis?.likely_cause ?? rules.text), MAX_LINE_CHARS) };
}

/** Doubt alone does not outweigh a conclusion, whatever it quotes. */
function mayLead(own: Diagnosis, { unsupported }: Answer, rules: Answer): boolean {
  const isSure = own.outcome !== "unknown" && own.confidence >= SURE_ENOUGH;
  return isBorneOut(own, unsupported) && (isSure || rules.diagnosis?.outcome === "unknown");
}

function hasSameCause(rules: Diagnosis, model: Diagnosis): boolean {
  if (rules.outcome !== model.outcome) return false;
  if (rules.outcome !== "fault") return true;
  const [name] = rules.culprits ?? [];
  const kindsIn = ({ culprit_objects = [] }: Diagnosis): string[] =>
    culprit_objects.flatMap((one) => (one.name === name ? one.kind.toLowerCase() : []));
  const [byRules, byModel] = [kindsIn(rules), kindsIn(model)];
  const isOtherKind =
    byRules.length > 0 && byModel.length > 0 && !byModel.some((kind) => byRules.includes(kind));
  return !!model.culprits?.some((one) => one === name) && !isOtherKind;
}

function hasOtherFix(rules: Answer, model: Answer): boolean {
  const [first] = rules.suggestions;
  return (
    first !== undefined &&
    model.suggestions.length > 0 &&
    !model.suggestions.some(({ action }) => isSameFix(action, first.action))
  );
}

/** A model that agrees loses nothing of the rules' by not repeating it. */
function confirmed(rules: Answer, model: Answer, own: Diagnosis): Answer {
  const suggestions = model.suggestions.length > 0 ? model.suggestions : rules.suggestions;
  return {
    ...model,
    details: rules.details,
    suggestions,
    diagnosis: {
      ...own,
      fix_risk: suggestions[0] ? riskOf(suggestions[0].action) : own.fix_risk,
      not_checked: rules.diagnosis?.not_checked,
      runbook_ref: own.runbook_ref ?? rules.diagnosis?.runbook_ref ?? null,
    },
  };
}

function ledByRules(rules: Answer, model: Answer): Answer {
  const others = model.suggestions.filter(
    ({ action }) => !rules.suggestions.some((own) => isSameFix(own.action, action)),
  );
  // Beside a cause, a card for another fix would look as good as the right one. An overview shows no cause.
  const isRival = rules.diagnosis?.outcome === "fault" && !rules.isOverview;
  const falseQuotes = model.diagnosis?.evidence.flatMap(({ quote, supported }) => (supported ? [] : quote));
  return {
    ...rules,
    chart: rules.chart ?? model.chart,
    suggestions: [...rules.suggestions, ...(isRival ? [] : others)],
    gaps: model.gaps,
    modelSaid: {
      text: model.text,
      unsupported: [...(model.unsupported ?? []), ...(falseQuotes ?? [])],
      proposed: isRival ? others.map(({ action }) => wordsFor(action).title) : [],
    },
  };
}
