import type { Command } from "../domain/message.ts";

const BARE: [RegExp, Command][] = [
  [
    /^(?:(?:give me |write )?(?:an? |the )?summary|summari[sz]e(?: this(?: thread)?)?|catch me up)\??$/i,
    { kind: "summary" },
  ],
  [/^incidents\??$|^incident list$/i, { kind: "incident", verb: "list", words: "" }],
  [/^notes\??$/i, { kind: "notes" }],
];

const POSTMORTEM =
  /^(?:(?:write|draft|make) )?(?:an? |the )?post[- ]?mortem(?: (?:for |of )?(inc[-\d]\S*))?$/i;
const VERBS = {
  open: "open",
  declare: "open",
  resolve: "resolve",
  resolved: "resolve",
  close: "resolve",
  reopen: "reopen",
} as const;
const VERB = `(${Object.keys(VERBS).join("|")})`;
const ON_INCIDENT = new RegExp(
  String.raw`^(?:incident ${VERB}\b(?! (?:at|itself|by)\b)|${VERB} (?:(?:an?|the|this) )?(?:new )?incident\b(?: (?:for|on|about)\b)?|${VERB}(?= inc-?\d))[:,]? ?(.*)$`,
  "i",
);

/** The commands on incidents and notes. `words` are on one line, without a closing full stop. */
export function parseRecordCommand(words: string): Command | undefined {
  const bare = BARE.find(([pattern]) => pattern.test(words));
  if (bare) return bare[1];
  const [isPostmortem, of] = POSTMORTEM.exec(words) ?? [];
  if (isPostmortem) return { kind: "postmortem", id: of };
  const [, number] = /^forget (?:note )?#?(\d{1,9})$/i.exec(words) ?? [];
  if (number) return { kind: "forget", number: Number(number) };
  const [isShow, shown] =
    /^incident$|^(?:remember |open )?(?:incident )?(inc-?\d+)$|^incident (inc\S*)$/i
      .exec(words)
      ?.filter(Boolean) ?? [];
  if (isShow) return { kind: "incident", verb: "show", id: shown, words: "" };
  // "remember when this last happened?" is a question.
  const [isNote, text = ""] = /^remember(?:[:,]? (?:that )?(.*[^?]))?$/i.exec(words) ?? [];
  return isNote ? { kind: "remember", text } : onIncident(words);
}

function onIncident(words: string): Command | undefined {
  const [, said = "", rest = ""] = ON_INCIDENT.exec(words)?.filter((part) => part !== undefined) ?? [];
  const verb = VERBS[said.toLowerCase() as keyof typeof VERBS];
  if (!verb || rest.endsWith("?")) return undefined;
  // Whatever looks meant as an id is taken for one, so that a slip never resolves the thread's own incident.
  const [whole = "", id] =
    (verb !== "open" && /^`?(inc[-\d][^\s:,`]*|#?\d+(?=$|:))`?[:,]? ?/i.exec(rest)) || [];
  return { kind: "incident", verb, id, words: rest.slice(whole.length, 500) };
}
