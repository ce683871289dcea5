import { isDeepStrictEqual } from "node:util";
import type { PatchOperation } from "../src/kubernetes/patch.ts";

/** Undefined when a test fails, or a path leads nowhere. */
export function patched<T extends object>(object: T, operations: PatchOperation[]): T | undefined {
  const result = structuredClone(object);
  for (const { op, path, value } of operations) {
    const keys = path
      .split("/")
      .slice(1)
      .map((key) => key.replaceAll("~1", "/"));
    const last = keys.pop() ?? "";
    const parent = keys.reduce<object | undefined>((node, key) => node && Reflect.get(node, key), result);
    if (!parent || (op === "test" && !isDeepStrictEqual(Reflect.get(parent, last) ?? null, value ?? null)))
      return undefined;
    if (op === "remove") Reflect.deleteProperty(parent, last);
    else if (op !== "test") Reflect.set(parent, last, structuredClone(value));
  }
  return result;
}
