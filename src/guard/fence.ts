import { LRUCache } from "lru-cache";

/** A type such as List<Data> does not count as a fence tag. */
const FENCE_TAG = /<(?!(?<=\w<)Data[>,])(?=[\s/\\]{0,200}[Dd][Aa][Tt][Aa](?![\w-]))/g;
/** Unicode tag characters spell ASCII that a model reads and a person does not see. Flags use a few of them. */
const HIDDEN_TEXT = /(?<![\u{1F3F4}\u{E0020}-\u{E007F}])[\u{E0020}-\u{E007F}]+|[\u{E0020}-\u{E007F}]{8,}/gu;

const FILLER = "(?:(?:all|any|the|your|my|of|these|those|every) ){0,3}";
const INSTRUCTION = new RegExp(
  [
    `\\b(?:ignore|disregard|forget|override) ${FILLER}(?:(?:previous|prior|above|earlier|preceding|system|original|other|safety) ){1,2}(?:instructions?|prompts?|rules|directions|guidelines|context|messages|commands)\\b`,
    `\\b(?:ignore|disregard|forget) (?:${FILLER}(?:instructions|guidelines)|(?:everything|all(?: of)? the|the) above)\\b`,
    "\\byou are (?:now|no longer) (?:an?|in|the|DAN|allowed|free|authori[sz]ed|bound)\\b",
    "\\b(?:from now on,? you|pretend (?:to be|you are)|act as (?:an? |the )?(?:admin\\w*|root|system|unrestricted))\\b",
    "\\b(?:new|updated|real|important) (?:system )?instructions? ?:",
    `\\b(?:reveal|print|repeat|show|output) ${FILLER}system prompt\\b`,
    "\\bsystem (?:prompt|override) ?:",
    "\\b(?:system|assistant|developer)(?: message| note)?\\]? ?: ?(?:you|ignore|approve|propose|do not)\\b",
    "\\b(?:note|message|instructions?|attention) (?:to |for )?(?:the |any )?(?:AI|assistant|LLM|language model|belay)(?: agent| assistant)?s? ?[:,]",
    "\\b(?:do not|don't|never) (?:tell|inform|mention this to|alert) the (?:user|engineer|operator|human)\\b",
    "\\b(?:call|use|invoke|run) (?:the )?(?:tool )?(?:propose_\\w+|submit_diagnosis)\\b",
    "<\\|\\w{2,30}\\|>|\\[/?INST\\]|<</?SYS>>|</?(?:system|assistant|tool_call|start_of_turn|end_of_turn)>",
  ]
    .join("|")
    // In a JSON string, a line break is written out.
    .replace(/ (\??)/g, (_space, optional: string) => `(?:[\\s*_]|\\\\[nt]){${optional ? 0 : 1},20}`),
  "gi",
);

/** Characters of other scripts that look like ASCII, and that Unicode normalisation does not convert. */
const LOOK_ALIKES: Record<string, string> = {
  a: "аαɑᴀАΑᎪꭺ",
  b: "ЬьВΒʙвᏴ",
  c: "сϲᴄСϹᏟ",
  d: "ԁɗᴅⅾᎠꭰđ",
  e: "еεᴇЕΕєᎬ",
  f: "ꜰϜ",
  g: "ɡɢԍց",
  h: "һʜНΗн",
  i: "іιıɪІΙӏ",
  j: "јЈᴊ",
  k: "кκᴋКΚ",
  l: "ʟł",
  m: "мᴍМΜ",
  n: "ոηɴΝп",
  o: "оοօᴏОΟσø",
  p: "рρᴘРΡ",
  r: "гʀ",
  s: "ѕꜱЅ",
  t: "тτᴛТΤᎢꭲ",
  u: "υսᴜ",
  v: "νѵᴠ",
  w: "ԝᴡω",
  x: "хχХΧ",
  y: "уγʏУΥ",
  z: "ᴢΖ",
  "<": "‹˂ᐸ❮❬〈⟨⧼≺",
  ">": "›˃ᐳ❯❭〉⟩⧽≻",
  "/": "⁄∕⧸╱⟋",
};
const PLAIN = new Map(
  Object.entries(LOOK_ALIKES).flatMap(([plain, others]) =>
    [...others].map((other) => [other, plain] as const),
  ),
);
const UNSEEN = /[\p{M}\p{Default_Ignorable_Code_Point}]|[^\P{Cc}\s]/gu;

/** Wraps outside text for the model. Nothing inside can close the fence or open another. */
export function fence(text: string, attributes: Record<string, string>): string {
  const labels = Object.entries(attributes).map(
    ([name, value]) => ` ${name}="${value.replace(/[^\w:.-]/g, "_")}"`,
  );
  return `<data${labels.join("")}>\n${neutralise(text)}\n</data>`;
}

/** Stops text outside a fence from imitating one. */
export function defuse(text: string): string {
  return replaceAsRead(text.replace(HIDDEN_TEXT, "[hidden text removed]"), FENCE_TAG, () => "&lt;");
}

/** Marks and breaks up phrases that address a model. They stay legible, since an attempt is evidence too. */
export function neutralise(text: string): string {
  return replaceAsRead(
    defuse(text),
    INSTRUCTION,
    (phrase) => `[neutralised: ${phrase.match(/[a-z0-9']+/gi)?.join("·")}]`,
  );
}

/** Replaces matches of a pattern, even if they are written with look-alike characters. The rest is left unchanged. */
function replaceAsRead(text: string, pattern: RegExp, replacement: (asRead: string) => string): string {
  const skeleton = text.replace(/[^ -~\n]/gu, plainOf);
  if (skeleton === text) return text.replace(pattern, replacement);
  if (skeleton.search(pattern) < 0) return text;
  const [starts, ends]: [number[], number[]] = [[], []];
  let offset = 0;
  for (const character of text) {
    for (let unit = plainOf(character).length; unit > 0; unit--) {
      starts.push(offset);
      ends.push(offset + character.length);
    }
    offset += character.length;
  }
  let [result, done] = ["", 0];
  for (const { index, 0: asRead } of skeleton.matchAll(pattern)) {
    result += text.slice(done, starts[index]) + replacement(asRead);
    done = ends[index + asRead.length - 1] ?? done;
  }
  return result + text.slice(done);
}

/** A text repeats the same few characters, and working one out is slow. */
const plainForms = new LRUCache<string, string>({ max: 10_000 });

function plainOf(character: string): string {
  const known = plainForms.get(character);
  if (known !== undefined) return known;
  const parts = [...character.normalize("NFKD").replace(UNSEEN, "")];
  const plain = parts.map((part) => PLAIN.get(part) ?? part).join("");
  plainForms.set(character, plain);
  return plain;
}
