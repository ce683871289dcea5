import { Action, SPECS, specOf } from "../../actions/specs.ts";
import type { AlertReading } from "../../diagnosis/readings.ts";
import type { Answer } from "../../domain/answer.ts";
import { MistakeError, ReadError } from "../../domain/errors.ts";
import { listWorkloads } from "../../domain/list-workloads.ts";
import type { Choice } from "../../domain/message.ts";
import { namespaceOf } from "../../domain/metrics.ts";
import { oneLine } from "../../domain/phrases.ts";
import type { ReadContext } from "../../domain/ports/sources.ts";
import type { Session } from "../../domain/session.ts";
import { asWorkload } from "../../domain/target.ts";
import { replicasOf, shortName, type Workload, type WorkloadRef } from "../../kubernetes/workload.ts";
import { finderFor } from "../../tools/find-targets.ts";
import {
  displayName,
  findRevisions,
  nearestNames,
  noWorkloadCalled,
  orFail,
} from "../../tools/find-workload.ts";
import { getPods } from "../../tools/get-pods.ts";
import { listAlerts } from "../../tools/list-alerts.ts";
import { openNotebook } from "../../tools/notebook.ts";
import { argumentsFor, question } from "../answers/asked.ts";
import { plainAnswer } from "../rule-answer.ts";
import { isSame, namespaceIn, nearest, nearestTo, subjectOf } from "../subject.ts";
import type { Repair } from "../understanding/repairs.ts";
import type { BasicRequest, ChangeRequest } from "../understanding/request.ts";
import { isTypoOf, plainWords } from "../understanding/words.ts";
import { MAX_CHOICES, type OpenQuestion, type Spelt, saying } from "./command.ts";
import { SPELLERS } from "./meant-repair.ts";

// Turns a request in ordinary words into a typed command, and looks up the names in it.

const VERSION = /(?<![\w-])(?:v?\d+\.[\d.]+|[a-z]\d+)(?![\w-])/g;
/** Words that may stand next to a name. Any other word may change its meaning, as in "the checkout database". */
const BESIDE_A_NAME =
  /^(?:and|fast|quick|first|today|here|there|just|only|with|at|cluster|namespace|ns|env|production|\w+ly)$/;

/** The command that a request stands for, or what must be asked first. */
export async function commandFor(
  request: ChangeRequest,
  whole: string,
  session: Session,
  context: ReadContext,
): Promise<Spelt | OpenQuestion> {
  if (isRepair(request)) return SPELLERS[request.verb](request, session, context);
  const meant = await basicCommandFor(request, whole, session, context);
  return typeof meant === "string" ? { command: meant } : meant;
}

function isRepair(request: BasicRequest | Repair): request is Repair {
  return Object.hasOwn(SPELLERS, request.verb);
}

async function basicCommandFor(
  { verb, target, amount, step, before, isHowFar, isOfOnePod }: BasicRequest & { before: string },
  whole: string,
  session: Session,
  context: ReadContext,
): Promise<string | OpenQuestion> {
  const { focus, proposals } = session;
  if (verb === "silence") return silenceFor(target, amount ?? 60, session, context);
  if (/\b(?:everything|except|but|besides|others?)\b/.test(target))
    return { text: `I propose one change at a time. Say: ${verb} NAME`, choices: [] };
  const { items, gaps } = orFail(await listWorkloads(context, {}));
  const known = items.map(({ ref }) => ref);
  const pod = target
    .split(" ")
    .find((word) => /-.*\d|-.*-/.test(word) && !known.some((ref) => word.endsWith(ref.name)));
  if (verb === "delete pod" && pod) return `delete pod ${pod}`;
  // "Roll it back" means the target of Belay's own proposal, which may be a dependency of the thread's subject.
  const proposed = proposals.findLast(
    ({ action, origin }) => origin === "agent" && specOf(action).command?.kind === verb,
  );
  const it = (proposed && asWorkload(proposed.action.target)) ?? focus;
  const named = target.replace(VERSION, "").trim();
  const place = namespaceIn(named, known);
  const bare = oneLine(
    named.replace(new RegExp(`(?<![\\w/-])(?:${place ?? "$^"}|production)(?![\\w/-])`), ""),
  );
  // "The worker" is the thread's own order-worker.
  const isIt =
    !bare ||
    (it?.name.split("-").includes(bare.replace(/s$/, "")) && !known.some(({ name }) => name === bare));
  const subject = isIt
    ? subjectOf(place && it ? `${it.name} in ${place}` : it ? before : whole, known, it)
    : subjectOf(place ? `${bare} in ${place}` : bare, known);
  const found = "refs" in subject ? nearestTo(subject.refs, focus) : [];

  async function command(ref: WorkloadRef, count = amount): Promise<string> {
    const workload = items.find((one) => isSame(one.ref, ref));
    const desired = workload ? replicasOf(workload).desired : 0;
    const replicas =
      step === "times"
        ? Math.ceil(desired * (count ?? 1))
        : step === "by"
          ? Math.max(0, desired + (count ?? 0))
          : count;
    const version = target.match(VERSION)?.at(-1);
    const revision =
      version && workload && /\bto\b/.test(whole) ? await revisionOf(version, workload, context) : count;
    return oneLine(
      `${verb} ${displayName(ref, context.sources)} ${{ scale: replicas, rollback: revision, restart: "" }[verb as "scale"] ?? ""}`,
    );
  }
  const offer = async (refs: WorkloadRef[]): Promise<Choice[]> =>
    Promise.all(refs.slice(0, MAX_CHOICES).map(async (ref) => saying(await command(ref))));

  const [only] = found;
  if (verb === "delete pod" || isOfOnePod)
    return only && found.length === 1
      ? evictionIn(only, context)
      : { text: "Which pod do you mean? Say: delete pod POD", choices: [] };
  if (found.length > 1)
    return { text: "Which one do you mean? I propose one change at a time.", choices: await offer(found) };
  if (!only) {
    const near = named
      ? nearest(bare.replaceAll(" ", "-"), known)
      : known.filter((_, at) => items[at] && replicasOf(items[at]).ready < replicasOf(items[at]).desired);
    const missing = subject.kind === "unknown" ? subject.name : bare;
    return {
      text: missing
        ? `${noWorkloadCalled(missing, gaps)}${near.length > 0 ? " Did you mean this?" : ` ${nearestNames(bare, known)}`}`
        : `Which workload? Say: ${verb} NAME`,
      choices: await offer(near),
    };
  }
  const own = plainWords(`${only.cluster} ${only.namespace} ${only.name}`);
  const isOwn = (word: string): boolean =>
    BESIDE_A_NAME.test(word) ||
    own.some((one) => word.replace(/s$/, "") === one.replace(/s$/, "") || isTypoOf(word, one));
  if (
    !isIt &&
    !bare.split(" ").every((word) => word.startsWith(`${only.name}-`) || plainWords(word).every(isOwn))
  )
    return { text: `${noWorkloadCalled(bare, gaps)} Did you mean this?`, choices: await offer([only]) };
  const workload = items.find((one) => isSame(one.ref, only));
  if (isHowFar && workload) {
    const earlier = (await findRevisions(context, workload)).items.slice(1, 1 + MAX_CHOICES);
    return {
      text: `To which revision? ${shortName(only)} has: ${earlier.map(({ line }) => line).join("; ") || "no earlier one"}.`,
      choices: await Promise.all(earlier.map(async ({ number }) => saying(await command(only, number)))),
    };
  }
  if (verb !== "scale" || amount !== undefined) return command(only);
  const desired = workload ? replicasOf(workload).desired : 1;
  const counts = /\bdown\b| -\d/.test(whole) ? [desired - 1] : [desired + 1, desired * 2];
  return {
    text: `To how many replicas? ${shortName(only)} has ${desired}.`,
    choices: [...new Set(counts)]
      .filter((count) => count >= 0)
      .map((count) => saying(`scale ${displayName(only, context.sources)} ${count}`)),
  };
}

/** People say "the crashing pod", which is clear if only one pod is down. */
async function evictionIn(workload: WorkloadRef, context: ReadContext): Promise<string | OpenQuestion> {
  const { data, gaps } = await openNotebook(context, 0).run(getPods, argumentsFor(workload));
  if (!data) throw new ReadError(gaps.join(" "));
  const live = data.filter((pod) => pod.live);
  const down = live.filter(({ ready }) => !ready);
  const place = displayName(workload, context.sources).slice(0, -workload.name.length);
  const [only, ...more] = (down.length > 0 ? down : live).map(({ name }) => `delete pod ${place}${name}`);
  if (!only) return { text: `${shortName(workload)} has no pod.`, choices: [] };
  return more.length === 0
    ? only
    : {
        text: `Which pod of ${shortName(workload)} do you mean?`,
        choices: [only, ...more].slice(0, MAX_CHOICES).map(saying),
      };
}

async function revisionOf(version: string, workload: Workload, context: ReadContext): Promise<number> {
  const { items } = await findRevisions(context, workload);
  const found = items.find(({ template }) =>
    template.spec.containers.some(
      ({ image }) => image?.split(":").at(-1)?.replace(/^v/, "") === version.replace(/^v/, ""),
    ),
  );
  if (found) return found.number;
  throw new MistakeError(
    `No revision of ${shortName(workload.ref)} has the version ${version}. It has: ${items
      .map(({ line }) => line)
      .slice(0, 3)
      .join("; ")}.`,
  );
}

/** People call an alert by what it is about, and seldom by its name. */
async function silenceFor(
  target: string,
  minutes: number,
  { history, focus }: Session,
  context: ReadContext,
): Promise<string | OpenQuestion> {
  const { data, gaps } = await openNotebook(context, 0).run(listAlerts, {});
  if (!data) throw new ReadError(gaps.join(" "));
  const commandOf = ({ name, labels }: AlertReading): string =>
    `silence ${[namespaceOf({ labels }), name].filter(Boolean).join("/")} ${minutes}m`;
  const firing = data.filter(({ isFiring }) => isFiring);
  // "This alert" means the thread's own alert, never another one that happens to be firing.
  const [lead] = history.flatMap((entry) => ("message" in entry && entry.message.lead) || []);
  const meant = plainWords(
    target || (lead?.alert ? `${lead.namespace ?? ""} ${lead.alert}` : focus ? shortName(focus) : ""),
  );
  const fitting = firing.filter(({ name, labels }) => {
    const own = plainWords([name, ...Object.values(labels)].join(" ")).join(" ");
    return meant.every((word) => own.includes(word.replace(/s$/, "")));
  });
  const [only, ...more] = new Set(fitting.map(commandOf));
  if (only && more.length === 0 && meant.length > 0) return only;
  const about = target || (focus && shortName(focus));
  const choices = [...new Set((only ? fitting : firing).map(commandOf))].slice(0, MAX_CHOICES).map(saying);
  return {
    text: only
      ? "Which alert do you mean?"
      : `No alert ${about ? `about “${about}” ` : ""}is firing.${choices.length > 0 ? " These are:" : ""}`,
    choices,
  };
}

/** For `belay ask`, which has no gate to hand a request to. */
export async function suggestionFor(
  request: ChangeRequest,
  text: string,
  session: Session,
  context: ReadContext,
): Promise<Answer> {
  const meant = await commandFor(request, text, session, context);
  if ("text" in meant) return question(meant.text, meant.choices);
  const { command: words, reasoning } = meant;
  const { name, command } = SPECS.find((spec) => spec.command?.kind === request.verb) ?? {};
  const typed = command?.parse(words);
  if (!command || !typed) throw new MistakeError(`I could not turn “${words}” into a command.`);
  const action = Action.parse({ ...(await command.resolve(typed, finderFor(context))), name });
  return {
    ...plainAnswer(`In Slack or Teams, I would propose this change: ${words}`, reasoning ? [reasoning] : []),
    suggestions: [{ action, reason: text }],
  };
}
