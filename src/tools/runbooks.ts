import { z } from "zod";
import { MistakeError } from "../domain/errors.ts";
import { clip } from "../domain/phrases.ts";
import type { Hit, Mention } from "../domain/ports/library.ts";
import { mask } from "../guard/mask.ts";
import { nearestNames } from "./find-workload.ts";
import { PageNumber, pageOf, readTool } from "./read-tool.ts";

const MAX_HITS = 4;
const MAX_SECTION_CHARS = 900;

export const searchRunbooks = readTool({
  name: "search_runbooks",
  description: "The runbook sections that best fit some words, an alert's name or its runbook_url.",
  parameters: z.strictObject({ query: z.string().max(2000) }),
  async read({ query }, { sources: { library } }) {
    const mention = library.mentionedIn(query);
    const hits = await library.search(query);
    const lead = mention ? [hitIn(mention, hits)].filter((hit) => hit !== undefined) : [];
    const best = [...lead, ...hits.filter(({ section }) => section !== lead[0]?.section)].slice(0, MAX_HITS);
    const lines = best.flatMap(({ runbook, section }) => [
      `--- ${section.ref} (${runbook.title})`,
      clip(mask(section.text), MAX_SECTION_CHARS),
    ]);
    return {
      lines: lines.length > 0 ? lines : ["No runbook contains those words."],
      data: best.map(({ section }) => section.ref),
      cut: best.some(({ section }) => section.text.length > MAX_SECTION_CHARS)
        ? "Use read_runbook to get a whole section."
        : undefined,
      places: [],
    };
  },
});

function hitIn({ runbook, ref }: Mention, hits: Hit[]): Pick<Hit, "runbook" | "section"> | undefined {
  const section =
    runbook.sections.find((one) => one.ref === ref && ref.includes("#")) ??
    hits.find((hit) => hit.runbook === runbook)?.section ??
    runbook.sections.find(({ text }) => text.includes("\n"));
  return section && { runbook, section };
}

export const readRunbook = readTool({
  name: "read_runbook",
  description: "A runbook by its slug, or one section by slug#section.",
  parameters: z.strictObject({ slug: z.string().max(600), page: PageNumber }),
  async read({ slug: ref, page }, { sources: { library } }) {
    const [slug = "", anchor] = ref.split("#");
    const runbook = library.runbook(slug) ?? library.mentionedIn(slug)?.runbook;
    if (!runbook) {
      const names = library.runbooks().map((known) => ({ namespace: "", name: known.slug }));
      throw new MistakeError(`There is no runbook "${slug}". ${nearestNames(slug, names)}`);
    }
    const start = runbook.sections.findIndex((section) => section.ref.endsWith(`#${anchor?.toLowerCase()}`));
    const depth = runbook.sections[start]?.depth ?? 0;
    const end = runbook.sections.findIndex((section, index) => index > start && section.depth <= depth);
    const sections = !anchor
      ? runbook.sections
      : start < 0
        ? []
        : runbook.sections.slice(start, end < 0 ? undefined : end);
    if (anchor && sections.length === 0)
      throw new MistakeError(
        `There is no section "${anchor}". Sections: ${runbook.sections.map((section) => section.ref).join(", ")}.`,
      );
    const text = mask(sections.map((section) => section.text).join("\n\n"));
    return { ...pageOf([`--- ${runbook.slug}`, ...text.split("\n")], page), data: runbook.slug, places: [] };
  },
});

export const loadSkill = readTool({
  name: "load_skill",
  description: "A method for one kind of investigation. Without a name, lists them.",
  parameters: z.strictObject({ name: z.string().max(200).optional() }),
  async read({ name }, { sources: { library } }) {
    const { skills } = library;
    if (!name)
      return {
        lines: skills.map((skill) => `${skill.name}: ${skill.description}`),
        data: undefined,
        places: [],
      };
    const skill = skills.find((known) => known.name === name.toLowerCase());
    if (!skill)
      throw new MistakeError(
        `There is no skill "${name}". Skills: ${skills.map((known) => known.name).join(", ")}.`,
      );
    return { lines: [skill.text], data: undefined, places: [] };
  },
});
