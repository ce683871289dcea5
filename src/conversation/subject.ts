import { distance } from "fastest-levenshtein";
import { type WorkloadRef, workloadKey } from "../kubernetes/workload.ts";
import { isOrdinary, OFTEN } from "./understanding/match-intent.ts";
import { isKnownWord, isTypoOf, plainWords } from "./understanding/words.ts";

export type Subject =
  | { kind: "workloads"; refs: WorkloadRef[] }
  | { kind: "ambiguous"; refs: WorkloadRef[] }
  | { kind: "unknown"; name: string }
  | { kind: "everything"; namespace?: string };

const MAX_SUBJECTS = 3;
const MAX_WORDS = 600;
const ABOUT_EVERYTHING =
  /\b(?:anything|everything|elsewhere|what else|cluster|all services|other services|what(?:.s| is) (?:broken|down|failing))\b/i;
/** Patterns for where a workload's name usually appears in a question. */
const NAME_SLOTS = [
  /(?<![\w./:-])([a-z][\w-]{0,62}\/[a-z][\w-]{0,252})(?![\w./-])/,
  /\b(?:is|are|wrong with|what about|how about) (?:the )?([a-z][a-z0-9]{0,62}(?:-[a-z0-9]{1,62}){1,8})\b/,
  /\b(?:is|are) (?:the )?([a-z]{3,63}) (?:also |still )?(?:down|slow|stuck|failing|crashing|broken|healthy|ok|okay|up|alright|fine|affected|impacted|alive)\b/,
  /\b(?:does|did) (?:the )?([a-z][a-z0-9-]{2,62}) (?:keep|crash|fail|die)\b/,
];
const NOT_NAMES =
  /^(?:that|this|they|all|both|really|just|you|still|there|not|also|now|pods?|service|app|everything|anything|something|things|cluster|crash-loop\w*|oom-\w+)$/;

/** Which workloads a question is about. Without a name, it is about what the thread was about, or else what it mentions. */
export function subjectOf(
  question: string,
  known: WorkloadRef[],
  focus?: WorkloadRef,
  background: string[] = [],
  near: WorkloadRef | undefined = focus,
): Subject {
  const words = plainWords(question).slice(0, MAX_WORDS);
  const named = namedIn(words, known, (a, b) => a === b);
  const candidates = named.length > 0 ? named : namedIn(words, known, isTypo);
  const slot = NAME_SLOTS.map((pattern) => pattern.exec(question.toLowerCase())?.[1]).find(
    (name) =>
      name &&
      !NOT_NAMES.test(name) &&
      couldBeName(name, known) &&
      (/[/-]/.test(name) ||
        !(isKnownWord(name) || isOrdinary(name, OFTEN)) ||
        known.some(({ namespace }) => namespace === name) ||
        /^(?:db|database|redis|kafka|cache|postgres|mysql)$/.test(name)),
  );

  // Whoever says "checkout in staging" must never get production's.
  const namespaces = namespacesSaid(words, known, candidates);
  const placed = candidates.filter((ref) => namespaces.length === 0 || namespaces.includes(ref.namespace));
  if (candidates[0] && placed.length === 0)
    return { kind: "unknown", name: `${namespaces[0]}/${candidates[0].name}` };
  const [namespace, name] = slot?.split("/") ?? [];
  if (slot && placed.some((ref) => ref.name === name) && !placed.some((ref) => ref.namespace === namespace))
    return { kind: "unknown", name: slot };

  const groups = [...new Set(placed.map((ref) => ref.name))].map((shared) =>
    narrow(
      placed.filter((ref) => ref.name === shared),
      words,
      near,
    ),
  );
  // "It fails in uat and works in staging" is about both.
  const isCompared = (refs: WorkloadRef[]): boolean =>
    namespaces.length > 1 && new Set(refs.map((ref) => ref.namespace)).size === refs.length;
  const ambiguous = groups.find((refs) => refs.length > 1 && !isCompared(refs));
  if (ambiguous) return { kind: "ambiguous", refs: ambiguous };
  if (groups.length > 0) return { kind: "workloads", refs: groups.flat().slice(0, MAX_SUBJECTS) };

  const isPlace = known.some((ref) => ref.namespace === slot || ref.cluster === slot);
  const isFocus = focus !== undefined && plainWords(focus.name).includes(slot ?? "");
  if (slot && !isPlace && !isFocus) return { kind: "unknown", name: slot };
  const where = namespaces[0] ?? known.find((ref) => ref.namespace === slot)?.namespace;
  const isElsewhere = where !== undefined && where !== focus?.namespace;
  if (isPlace || isElsewhere || ABOUT_EVERYTHING.test(question))
    return { kind: "everything", namespace: where };
  if (focus) return { kind: "workloads", refs: [focus] };
  const mentioned = background.map((text) => subjectOf(text, known)).find((subject) => "refs" in subject);
  return mentioned ?? { kind: "everything" };
}

/** A pod's name starts with its workload's, so it matches too. The longest name wins: "checkout api" is not `checkout`. */
function namedIn(
  words: string[],
  known: WorkloadRef[],
  isMatch: (said: string, name: string) => boolean,
): WorkloadRef[] {
  const names = known.map((ref) => ({ ref, parts: plainWords(ref.name) }));
  const found = new Set<WorkloadRef>();
  for (let at = 0; at < words.length; ) {
    const matches = names.filter(({ parts }) =>
      isMatch(words.slice(at, at + parts.length).join("-"), parts.join("-")),
    );
    const longest = Math.max(1, ...matches.map(({ parts }) => parts.length));
    // "search the logs" is no question about a workload called search.
    const isVerb =
      longest === 1 &&
      /^(?:the|through|my|our|for|all|(?:\w+ ){0,2}logs for)\b/.test(words.slice(at + 1, at + 5).join(" ")) &&
      /^(?:you|please|pls|to|and|)$/.test(words[at - 1] ?? "") &&
      (words[at] === "search" || /^(?:the|through|my|our)$/.test(words[at + 1] ?? ""));
    // "Failed for user checkout" is not about the checkout workload either.
    const isAnAccount = words[at - 2] === "for" && /^(?:user|role)$/.test(words[at - 1] ?? "");
    for (const { ref, parts } of matches)
      if (parts.length === longest && !isVerb && !isAnAccount) found.add(ref);
    at += longest;
  }
  return [...found];
}

/** Namespaces that stand after "in" or "on", or right before a workload's name. */
function namespacesSaid(words: string[], known: WorkloadRef[], candidates: WorkloadRef[]): string[] {
  const spelt = (name: string): string => plainWords(name).join("-");
  const sentence = `-${words.join("-")}-`;
  return [...new Set(known.map((ref) => ref.namespace))].filter((namespace) => {
    const isInAName = candidates.some((ref) => `-${spelt(ref.name)}-`.includes(`-${spelt(namespace)}-`));
    const phrases = isInAName
      ? []
      : [
          ...["in", "on", "in-the", "namespace"].map((word) => `${word}-${spelt(namespace)}`),
          `${spelt(namespace)}-namespace`,
        ];
    return [...phrases, ...candidates.map((ref) => `${spelt(namespace)}-${spelt(ref.name)}`)].some((phrase) =>
      sentence.includes(`-${phrase}-`),
    );
  });
}

/** "db/cache" is ordinary text, unless db is a namespace or cache is a workload. */
function couldBeName(text: string, known: WorkloadRef[]): boolean {
  const [namespace, name] = text.split("/");
  return name === undefined || known.some((ref) => ref.namespace === namespace || ref.name === name);
}

/** Short names are excluded, because they are too similar to ordinary words. */
function isTypo(said: string, name: string): boolean {
  return name.length >= 7 && Math.abs(said.length - name.length) <= 1 && distance(said, name) <= 1;
}

function narrow(refs: WorkloadRef[], words: string[], focus?: WorkloadRef): WorkloadRef[] {
  const sentence = `-${words.join("-")}-`;
  const isSaid = (name: string): boolean => sentence.includes(`-${plainWords(name).join("-")}-`);
  const hints = [(ref: WorkloadRef) => isSaid(ref.namespace), (ref: WorkloadRef) => isSaid(ref.cluster)];
  return nearestTo(
    hints.reduce((left, hint) => (left.some(hint) ? left.filter(hint) : left), refs),
    focus,
  );
}

/** If several workloads share a name, prefers the one in the thread's own namespace. */
export function nearestTo(refs: WorkloadRef[], focus: WorkloadRef | undefined): WorkloadRef[] {
  const isBeside = ({ cluster, namespace }: WorkloadRef): boolean =>
    cluster === focus?.cluster && namespace === focus.namespace;
  const areNamesakes = refs.every(({ name }) => name === refs[0]?.name);
  return areNamesakes && refs.some(isBeside) ? refs.filter(isBeside) : refs;
}

/** Suggestions for a name that matches nothing. */
export function nearest<Ref extends { name: string }>(name: string, known: Ref[]): Ref[] {
  const said = name.split("/").at(-1) ?? name;
  const typos = known.filter(
    (ref) =>
      ref.name === said || isTypoOf(said, ref.name) || (said.length >= 8 && distance(said, ref.name) <= 2),
  );
  return typos.length > 0
    ? typos
    : known.filter(
        (ref) =>
          said.length >= 4 &&
          (ref.name.includes(said.replace(/s$/, "")) || plainWords(said).includes(ref.name)),
      );
}

/** An unusual word in a position where a name would be, as in "restart billing". */
export function strangeNameIn(text: string, inExamples?: number): string | undefined {
  const places = text
    .toLowerCase()
    .slice(0, 600)
    .matchAll(
      /\b(?=(?:restart|restarted|scale|owns|deployed|of|for|on|is|does) (?:the )?([a-z][a-z-]{2,40})\b)/g,
    );
  return [...places]
    .map(([, word = ""]) => word)
    .find((word) => !isOrdinary(word, inExamples) && !/(?:ing|ed|ly)$/.test(word));
}

/** Whether the text seems to name something that is not in `known`, such as a workload created since that list was read. */
export function mayNameAnother(text: string, known: WorkloadRef[]): boolean {
  const spelt =
    text
      .toLowerCase()
      .slice(0, 600)
      .match(/[a-z0-9]+(?:-[a-z0-9]+)+/g) ?? [];
  return [...spelt.filter((word) => !isOrdinary(word, 1)), strangeNameIn(text, 1)].some(
    (word) =>
      word && !known.some(({ name, namespace }) => word === namespace || `${name}-`.startsWith(`${word}-`)),
  );
}

/** The "auth" in "auth is down", if nothing has that name. Broad words such as "site" do not count. */
export function unknownNameIn(text: string, known: WorkloadRef[]): string | undefined {
  const [, name] =
    /^(?:the )?([a-z][a-z-]{2,40})(?: service)? (?:is|seems|looks|keeps) (?:\w+ )?(?:down|slow|stuck|failing|crashing|broken|dead|erroring|timing out)\W*$/.exec(
      text.toLowerCase(),
    ) ?? [];
  const isKnown = known.some((ref) => ref.namespace === name || ref.name.split("-").includes(name ?? ""));
  const isBroad =
    /site$|^(?:shop|store|platform|product|system|page|web|network|dns|ingress|gateway|prod|production|staging|disk|cpu)$/.test(
      name ?? "",
    );
  return name && !isKnown && !isBroad && !NOT_NAMES.test(name) && !isKnownWord(name) ? name : undefined;
}

/** Finds a typo of a workload's name. */
export function misspeltNameIn(
  text: string,
  known: WorkloadRef[],
): { word: string; name: string } | undefined {
  const names = [...new Set(known.map(({ name }) => name))];
  return (text.slice(0, 600).match(/[\w-]+/g) ?? []).flatMap((word) =>
    names.flatMap((name) => (isTypoOf(word.toLowerCase(), name) && !isOrdinary(word) ? { word, name } : [])),
  )[0];
}

export function namespaceIn(text: string, known: WorkloadRef[]): string | undefined {
  const words = text.toLowerCase().match(/[a-z0-9-]+/g) ?? [];
  const spellings = (name: string): string[] => [
    name,
    ...({ prod: ["production"], production: ["prod"], staging: ["stage", "stg"] }[name] ?? []),
  ];
  const places = [...new Set(known.map(({ namespace }) => namespace))].filter(
    (place) => !known.some(({ name }) => name === place),
  );
  return words.flatMap((word) => places.filter((place) => spellings(place).includes(word))).at(-1);
}

/** A word that is used like a namespace, as in "in billing", but is not the namespace of any visible workload. */
export function strangePlaceIn(text: string, known: WorkloadRef[]): string | undefined {
  const [, place, isCalledSo] =
    /\bin (?:the )?([a-z][a-z-]{1,62})( namespace)?(?: today| (?:in the |over the )?last .*)?[?.! ]*$/.exec(
      text.toLowerCase(),
    ) ?? [];
  if (!place || namespaceIn(text, known) || nearest(place, known).length > 0) return undefined;
  const isLikely =
    isCalledSo || /-|^(?:prod|production|staging|dev|qa|uat)$/.test(place) || !isOrdinary(place, OFTEN);
  return isLikely ? place : undefined;
}

export function isSame(a: WorkloadRef | undefined, b: WorkloadRef | undefined): boolean {
  return a !== undefined && b !== undefined && workloadKey(a) === workloadKey(b);
}
