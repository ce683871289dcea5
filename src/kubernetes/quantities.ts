import { z } from "zod";
import { MistakeError } from "../domain/errors.ts";
import { type Container, Quantities } from "./pod-template.ts";

export const Resource = z.enum(["memory", "cpu"]);
export type Resource = z.infer<typeof Resource>;

/** As Kubernetes spells it, such as `512Mi` or `500m`. */
export const Quantity = z.string().refine((text) => quantityOf(text) >= 0);

const SIZE_UNITS = ["Mi", "Gi", "Ti"];
const MEBIBYTE = 2 ** 20;

const DECIMAL = "num_kMGTPE";
const BINARY = "_KMGTPE";

/** The value of a quantity such as `500m`, `2Gi` or `1e3`. NaN for anything else. */
export function quantityOf(quantity: string | number): number {
  const [, number, prefix, isBinary] = /^(.*?\d\.?)(?:([numkKMGTPE])(i)?)?$/.exec(String(quantity)) ?? [];
  if (!prefix) return Number(number);
  return Number(number) * (isBinary ? 1024 ** BINARY.indexOf(prefix) : 1000 ** (DECIMAL.indexOf(prefix) - 3));
}

/** Rounded up to a mebibyte or a thousandth of a core, and spelt as the API server would store it. */
export function quantityText(value: number, resource: Resource | "storage"): string {
  if (resource === "cpu") {
    const millicores = Math.ceil(Number((value * 1000).toFixed(6)));
    return millicores % 1000 === 0 ? String(millicores / 1000) : `${millicores}m`;
  }
  const mebibytes = Math.ceil(value / MEBIBYTE);
  const power = SIZE_UNITS.findLastIndex(
    (_, at) => at === 0 || (mebibytes > 0 && mebibytes % 1024 ** at === 0),
  );
  return `${mebibytes / 1024 ** power}${SIZE_UNITS[power]}`;
}

/** Reads an amount as people write it. To Kubernetes, 512m of memory is half a byte, which nobody means. */
export function parseAmount(text: string, resource: Resource | "storage"): string | undefined {
  const [, number, unit = ""] = /^(\d{1,7}(?:\.\d{1,3})?) ?([a-z]*)$/.exec(text.trim().toLowerCase()) ?? [];
  const power = ["m", "g", "t"].indexOf(unit.replace(/i?b?$/, ""));
  const [ofCpu, ofSize] = [
    unit === "m" ? 1 / 1000 : Number(/^(?:cores?|v?cpus?)?$/.test(unit)),
    power < 0 ? 0 : MEBIBYTE * 1024 ** power,
  ];
  const value = Number(number) * (resource === "cpu" ? ofCpu : ofSize);
  return value > 0 ? quantityText(value, resource) : undefined;
}

export function amountHint(resource: Resource | "storage"): string {
  return resource === "cpu"
    ? "a number of cores above zero, such as 2 or 500m"
    : "a size above zero with its unit, such as 512Mi or 20Gi";
}

export function amountOrFail(text: string, resource: Resource | "storage"): string {
  const amount = parseAmount(text, resource);
  if (amount) return amount;
  throw new MistakeError(
    `I cannot read “${text}” as an amount of ${resource}. Give ${amountHint(resource)}.`,
  );
}

/** A pod may have resources of its own, which then count in place of the sum of its containers'. */
const PodResources = z.object({ requests: Quantities.optional(), limits: Quantities.optional() });

/** What the scheduler, or for `limits` a quota, counts for one pod. */
export function podTotal(
  spec: { containers: Container[]; initContainers?: Container[]; resources?: unknown },
  side: "requests" | "limits",
  resource: string,
): number {
  const ofPod = spec.resources ? PodResources.safeParse(spec.resources).data?.[side]?.[resource] : undefined;
  if (ofPod !== undefined) return quantityOf(ofPod);
  // A container that has only a limit requests that much.
  const of = ({ resources }: Container): number =>
    quantityOf(resources?.[side]?.[resource] ?? resources?.limits?.[resource] ?? 0);
  const { containers, initContainers = [] } = spec;
  const running = [
    ...containers,
    ...initContainers.filter(({ restartPolicy }) => restartPolicy === "Always"),
  ];
  return Math.max(
    running.reduce((sum, one) => sum + of(one), 0),
    ...initContainers.map(of),
  );
}
