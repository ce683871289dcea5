import { distance } from "fastest-levenshtein";

/** Each line is one idea: its name, and then other ways to say it. */
const SYNONYMS = `
you: u, ya, belay, bot
what: wat, wht, wut
why: y, how come
when: wen, what time
thanks: thank, thank you, thx, ty, tysm, thanx, tnx, cheers, ta, appreciate, appreciated, kudos
ok: okay, k, kk, alright, cool, great, nice, perfect, awesome, got it, gotcha, understood, noted, ack, roger, makes sense, sounds good, good to know, fair enough, brilliant, lovely
hello: hi, hey, hiya, heya, yo, howdy, sup, hola, good morning, good evening, good afternoon, gm
yes: yeah, yep, yup, ye, yea, aye
no: nope, nah
not: never, cannot, without
rollback: roll back, rolling back, rolled back, rolls back, roll it back, rolling it back, rolled it back, roll this back, roll that back, revert, reverting, reverted, downgrade, go back, going back
restart: bounce, bouncing, reboot, recycle, kick, turn it off and on
scale: scale up, scale out, scaling up, more replicas, more pods, add pods, add replicas, adding pods, adding replicas, more instances, more capacity, add capacity, extra pods, extra replicas, throw pods
deploy: deployment, release, rollout, roll out, rolled out, ship, shipped, push, pushed, went out, go out, gone out, merge, merged, promote
change: diff, different, difference, modify, modified, touch, touched, edit
version: image, tag, build, sha, revision
error: 5xx, 500, 500s, 502, 502s, 503, 503s, 504, 504s, exception, err, errs, failure, erroring, stack trace, stacktrace, traceback
broken: break, broke, fail, failing, down, dead, dying, wrong, unhealthy, busted, borked, on fire, trouble, problem, issue, outage, stuck, crash, crashloop, crashlooping, crash looping, hosed, unhappy, sick, acting up, degraded, flaky, misbehaving, red
healthy: health, fine, alive, good, stable, green, well, normal, happy, working
latency: p50, p75, p90, p95, p99, p999, response time, response times, percentile, how slow, how fast
slow: sluggish, laggy, slowness
traffic: throughput, rps, qps, request rate, requests per second, load, req rate
memory: mem, ram, heap, rss
metric: stats, numbers, figures, statistics
chart: graph, plot
pod: replica, instance, container
node: host, machine, box, vm
log: stdout, stderr, output, tail
search: grep, filter, find, look for, look up, containing, mentioning, matching
show: give, get, display, print, list, pull, pull up, paste, send, post, share, gimme, dump, fetch, see, view, lemme see
customer: user, client, people, ppl, shopper, buyer, merchant, anyone outside
affect: impact, hit, hurt, suffer, feel, notice
worse: worsen, climbing, rising, going up, growing, increasing, escalating, spiking, spreading
better: improve, improving, recovering, going down, coming down, dropping, calming, calmed, settling, stabilising, stabilizing, easing
trend: trending, direction
start: begin, began, begun, onset, kick off, kicked off, first seen, go bad, went bad, go wrong, went wrong
sure: certain, confident, confidence, positive, convinced, trust
evidence: proof, prove, reasoning, basis, based
cause: root cause, reason, culprit, rca, to blame, responsible for this, behind this
other: else, another, alternative, alternatively, rest
theory: hypothesis, hypotheses, explanation, possibility, suspect, candidate, guess, idea
could: might, may, maybe, perhaps, possibly, possible, any chance
safe: risk, risky, dangerous, danger, downside, side effect, side effects, harm, blast radius, catch
fix: solve, mitigate, mitigation, remediate, remediation, repair, remedy, solution, workaround, stop the bleeding
recommend: suggest, suggestion, recommendation, advice, advise, propose
approve: approval, approver, sign off, signoff, sign it off, authorise, authorize, lgtm, green light
owner: own, owns, owned, ownership, maintain, maintainer, belong, responsible, in charge, looks after
team: squad
oncall: on call, on duty, rota, pagerduty, opsgenie
page: wake, wake up, escalate, ping, phone, notify, loop in, call in, sms
ticket: jira, linear, servicenow, zendesk, github issue
before: previously, in the past, earlier, last time
again: recurring, repeat, regular, regularly, often, familiar, deja vu
similar: like this, like that
summary: summarise, summarize, recap, catch me up, catch up, up to speed, fill me in, rundown
tldr: tl dr, in short, short version, one line, one liner, one sentence, eli5, plain english, simple terms, simple words, nutshell, gist, bottom line, briefly, shorter, simpler
postmortem: post mortem, retro, retrospective, incident report, pir, writeup, write up, incident review
write: draft, compose, prepare, generate, put together
stakeholder: management, leadership, exec, execs, boss, manager, cto, ceo, vp, support, comms, business, non technical, status page, statuspage
handover: hand over, handoff, hand off, shift, digest
overnight: last night, while i was asleep, while i slept, while i was away, while i was out, tonight, the night, weekend
alert: alarm, alertmanager
firing: fire, active, going off, triggered, ringing
runbook: playbook, run book, procedure, sop, docs, documentation, guide, wiki
command: cmd, cli, terminal, shell command
manually: by hand, myself, ourselves, manual
most: top, highest, biggest, heaviest, largest, hog, hogging, hungriest, hottest, busiest, worst, greedy
use: eat, eating, consume, consumer, usage, burning, utilisation, utilization
service: workload, app, application, microservice
everything: anything, anywhere, everywhere, all, whole, cluster, across, overall, globally
now: right now, currently, current, atm, at the moment, rn, latest, live
recent: recently, lately
slo: sla, sli, error budget, burn rate, objective, budget
depend: dependency, dependencies, upstream, downstream, rely, relies, talk to, talks to, caller
config: configuration, setting, env, env vars, environment variables, configmap, yaml, manifest, spec
limit: quota, resources
database: db, postgres, postgresql, mysql, mongo, sql, rds, redis, cache, kafka, queue, broker
same: identical, match
too: also, as well
many: number of, count
switch: move on, focus, concentrate, pivot, turn to
investigate: diagnose, debug, troubleshoot, look into, look at, dig into, take a look, have a look, check, check on, triage, examine, figure out
`;

/** These say nothing of what is asked. */
const FILLER = new Set(
  `a an the this that these those it its is are was were be been being am do does did done doing to of for on in at by with from and or so
  but just please pls plz really actually exactly even there here me my i we us our they them their can would will shall has have had got
  some kind sort bit little thing stuff guys mate man bro dude lol hmm hm um uh oh ah btw quick quickly kindly tell know let about
  as if then than very like want need wanna able yet out up one s`.split(/\s+/),
);

/** Replaces times, nodes, versions and ids with placeholders, so that an example matches any of them. */
const PLACEHOLDERS: [RegExp, string][] = [
  [
    /\b(?:(?:last|past|previous) )?(?:\d+ ?(?:m|mins?|minutes?|h|hrs?|hours?|d|days?))\b|\b(?:last|past) (?:few |couple (?:of )?|half )?(?:an )?(?:hours?|days?|week|minutes)\b|\b(?:today|yesterday|this (?:morning|afternoon|evening|week))\b/g,
    " recent ",
  ],
  [/\b(?:node|worker|ip|gke|aks)-[a-z0-9.-]*\d[a-z0-9.-]*|\bnode ?\d+\b/g, " somenode "],
  [/\b(?:prod|production|staging|stage|stg|dev|qa|uat|preprod)\b(?![/-])/g, " someplace "],
  [/\bv?\d+\.\d+(?:\.\d+)*\b/g, " version "],
  [/\b[a-z]{2,8}[-_=](?=[a-z0-9]*\d)[a-z0-9-]{3,}\b|\b(?=[a-f]*\d)[a-f0-9-]{8,}\b|\b\d{4,}\b/g, " someid "],
  [/\bsev ?-?\d\b|\bp[0-4]\b/g, " incident "],
];

/** The first word tells "did it help" from "would it help", and both from "that helps". */
const FORMS: [idea: string, first: RegExp][] = [
  ["?past", /^(?:did|has|have|was|were)$/],
  ["?would", /^(?:would|will|should|shall)$/],
  ["?present", /^(?:is|are|does|r)$/],
];

function stem(word: string): string {
  return word.length <= 3 || !/[sgde]$|(.)\1$/.test(word)
    ? word
    : word
        .replace(/ies$/, "y")
        .replace(/(?<![su])s$/, "")
        .replace(/(?<=\w{3})(?:ing|ed)$/, "")
        .replace(/([^aeiouls])\1$/, "$1")
        .replace(/(?<=\w{3})e$/, "");
}

const MAX_PHRASE_WORDS = 5;
const IDEAS = new Map(
  SYNONYMS.trim()
    .split("\n")
    .flatMap((line) => {
      const ways = line.split(/[:,] /);
      return ways.map((way) => [way.split(" ").map(stem).join(" "), stem(ways[0] ?? "")] as const);
    }),
);

const PHRASE_STARTS = new Set(
  [...IDEAS.keys()].filter((way) => way.includes(" ")).map((way) => way.split(" ")[0]),
);

/** Whether a word is a filler word, or is in the list of synonyms. */
export function isKnownWord(word: string): boolean {
  return FILLER.has(word) || IDEAS.has(stem(word));
}

export function plainWords(text: string): string[] {
  return text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
}

/** Splits a text at full stops, commas and semicolons. */
export function clausesOf(text: string): string[] {
  return text.split(/[.,;] /);
}

/** Whether `said` is a typo of `meant`. Short words never count, because they are too similar to each other. */
export function isTypoOf(said: string, meant: string): boolean {
  if (meant.length < 4 || Math.abs(said.length - meant.length) > 1 || said === meant) return false;
  if ([...said].sort().join() === [...meant].sort().join()) return distance(said, meant) <= 2;
  return meant.length >= (said.length === meant.length ? 7 : 5) && distance(said, meant) === 1;
}

export interface Names {
  workloads: string[];
  places: string[];
}

export interface Wording {
  /** Its words, with each synonym replaced by the name of its idea. */
  ideas: string[];
  /** Its words as written, with placeholders for names. */
  words: string[];
}

export function wordingOf(text: string, names?: Names): Wording {
  const spelt = text
    .toLowerCase()
    .replace(/:[\w+-]+:/g, " ")
    .replace(/[’`]/g, "'")
    .replace(/\b(?:can'?t|won'?t)\b/g, "not")
    .replace(/\b(is|are|was|were|do|does|did|has|have|should|would|could)n'?t\b/g, "$1 not")
    .replace(/'(?:s|re|ve|ll|d|m)\b/g, "")
    .replace(/\b(what|who|how|where|when|it|that|there|let)s\b/g, "$1");
  const named = names
    ? replacing(replacing(spelt, names.workloads, "somename"), names.places, "someplace")
    : spelt;
  const words = plainWords(
    PLACEHOLDERS.reduce((rest, [pattern, standIn]) => rest.replace(pattern, standIn), named),
  );
  const stems = words.map(stem);
  const opening =
    words.find(
      (word) => !/^(?:ok|okay|so|and|but|hey|also|btw|right|well|hmm|wait|then|belay)$/.test(word),
    ) ?? "";
  const ideas = FORMS.flatMap(([form, first]) => (first.test(opening) ? form : []));
  for (let at = 0; at < words.length; ) {
    let length = PHRASE_STARTS.has(stems[at]) ? Math.min(MAX_PHRASE_WORDS, words.length - at) : 1;
    while (length > 1 && !IDEAS.has(stems.slice(at, at + length).join(" "))) length--;
    const phrase = stems.slice(at, at + length).join(" ");
    if (length > 1 || !FILLER.has(words[at] ?? "")) ideas.push(IDEAS.get(phrase) ?? phrase);
    at += length;
  }
  return { ideas: [...new Set(ideas)], words };
}

/** The order of ideas and the small words tell questions apart too: "did it help" is not "would it help". */
export function cuesIn({ ideas, words }: Wording): string[] {
  return [
    ...ideas,
    ...ideas.slice(1).map((idea, at) => `${ideas[at]} ${idea}`),
    ...new Set(words.map((word) => `=${word}`)),
    ...words.slice(1).map((word, at) => `=${words[at]} ${word}`),
    `^${words[0]}`,
  ];
}

export function ideasIn(text: string): string[] {
  return wordingOf(text).ideas;
}

/** A name may come with its namespace or as a pod's. "Search the logs" names no workload called search. */
function replacing(text: string, names: string[], standIn: string): string {
  const patternOf = (name: string): RegExp =>
    new RegExp(
      `(?<![\\w-])(?:[\\w-]{1,63}/){0,2}${name.replace(/\W/g, "[-./ ]")}(?:-[\\w-]+)?(?!\\w${name === "search" ? "| (?:the|through|for|all|(?:[\\w-]+ ){0,2}logs for) " : ""})`,
      "g",
    );
  // A "name" can be any long word of a message, and a pattern made of a very long one does not compile.
  return names
    .filter((name) => name.length <= text.length && text.includes(name.split("-")[0] ?? name))
    .sort((a, b) => b.length - a.length)
    .reduce((left, name) => left.replace(patternOf(name), ` ${standIn} `), text);
}

/** Corrects a typo to one of the known words or synonyms, and returns that word's idea. */
export function corrected(word: string, known: Iterable<string>): string | undefined {
  const meant = [...known, ...IDEAS.keys()].find((one) => one[0] === word[0] && isTypoOf(word, one));
  return meant && (IDEAS.get(meant) ?? meant);
}

const LEAD_IN =
  /^(?:(?:ok|okay|alright|so|and|but|also|btw|wait|hey|pls|please|now|then|first|just|quick(?:ly)?),? )*/i;
const QUESTION_START =
  /^(?:(?:wh(?:at|y|o|en|ere|ich)|how)(?:['’]?s)?|is|are|was|were|do(?! not)|does|did|has|have(?! a\b)|can|could|would|will|should|am|any)\b/i;
const ORDER_START =
  /^(?:(?:can|could|would) (?:you|u) )?(?:show|find|follow|give|list|get|grab|tail|grep|pull|paste|write|draft|post|send|compare|summari[sz]e|explain|rotate|drain|cordon|purge|file|create|page|email|remind|raise|bump|set|increase|scale|turn|(?:i |we )?need an?)\b/i;

/** Whether it starts by telling Belay to show, write or change something. */
export function isOrder(text: string): boolean {
  return ORDER_START.test(text.trim().replace(LEAD_IN, ""));
}

/** Whether it has the form of a question or an order, with or without a question mark. */
export function isAsking(text: string): boolean {
  return isOrder(text) || QUESTION_START.test(text.trim().replace(LEAD_IN, ""));
}
