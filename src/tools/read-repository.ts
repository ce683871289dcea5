import { z } from "zod";
import { MistakeError } from "../domain/errors.ts";
import { isUnder, plainPath } from "../domain/ports/repository.ts";
import { maskFile } from "../guard/mask-file.ts";
import { nearestNames } from "./find-workload.ts";
import { PageNumber, pageOf, readTool } from "./read-tool.ts";

export const readRepository = readTool({
  name: "read_repository",
  description:
    "A file, or a folder's files, that a pull request may change. Without a repository, lists them.",
  parameters: z.strictObject({
    repository: z.string().max(200).optional(),
    path: z.string().max(1000).optional(),
    page: PageNumber,
  }),
  isOffered: ({ sources, access }) => sources.repositories(access).length > 0,
  async read({ repository, path: asked = "", page }, { sources, access }) {
    const common = { data: undefined, places: [] };
    if (!repository)
      return { ...common, lines: [`Repositories: ${sources.repositories(access).join(", ") || "none"}.`] };
    const { branch, files } = await sources.repository(access, repository).tree();
    const path = plainPath(asked);
    const heading = `--- ${repository}, ${branch}: ${path || "all allowed files"}`;
    const file = files.find((candidate) => candidate.path === path);
    if (file)
      return {
        ...common,
        headings: [heading],
        ...pageOf([heading, ...maskFile(await file.read()).split(/\r?\n/)], page),
      };
    const inside = files.map((one) => one.path).filter((one) => isUnder(path, one));
    if (inside.length > 0) return { ...common, headings: [heading], ...pageOf([heading, ...inside], page) };
    const names = files.map((one) => ({ namespace: "", name: one.path }));
    throw new MistakeError(
      `There is no file or folder "${path}" that the policy allows. ${nearestNames(path, names)}`,
    );
  },
});
