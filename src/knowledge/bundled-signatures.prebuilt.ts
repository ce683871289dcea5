import { readFile } from "node:fs/promises";
import { load } from "js-yaml";
import { z } from "zod";
import { packagePath } from "../config/own-package.ts";
import { Written, yamlFilesAt } from "./signature-files.ts";

/** The first that matches wins, so the folders go from particular programs to what any program can say. */
const FOLDERS = ["products", "platform", "runtimes", "general"];

/** The build runs this, and the built program loads the result. */
export default async function readBundled(): Promise<{ signatures: Written[] }> {
  const files = await yamlFilesAt(
    FOLDERS.map((folder) => packagePath("src", "diagnosis", "signatures", folder)),
  );
  const texts = await Promise.all(files.map((file) => readFile(file, "utf8")));
  return { signatures: texts.flatMap((text) => z.array(Written).parse(load(text))) };
}
