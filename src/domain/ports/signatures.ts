import { z } from "zod";

export const ErrorClass = z.enum([
  "harmless",
  "unreachable",
  "upstream",
  "dependency",
  "config",
  "credentials",
  "permission",
  "tls",
  "dns",
  "network",
  "memory",
  "disk",
  "limit",
  "data",
  "code",
  "image",
  "scheduling",
  "storage",
  "admission",
  "node",
  "wedged",
  "overloaded",
]);
export type ErrorClass = z.infer<typeof ErrorClass>;

/** What a pod's spec can confirm about an error. */
export const SpecFact = z.enum([
  "read_only_root",
  "on_claim",
  "no_fs_group",
  "on_config_volume",
  "non_root",
  "memory_limit",
  "heap_flag",
  "no_heap_flag",
  "mesh_sidecar",
  "host_network",
  "has_command",
  "autoscaled",
  "tainted_node",
]);
export type SpecFact = z.infer<typeof SpecFact>;

/** A signature that matched. Its `cause` and `fix` still have their `{placeholders}`. */
export interface KnownError {
  id: string;
  class: ErrorClass;
  isVague: boolean;
  cause: string;
  fix: string;
  confirm: { fact: SpecFact; cause?: string; fix?: string }[];
  captures: Record<string, string>;
  /** The part of the text that matched. */
  matched: string;
}

export interface Signatures {
  /** The signature that says most about a text. `context` is the rest of its log. */
  match(text: string, context?: string): KnownError | undefined;
  /** Has a server compile the patterns in batches, once. The first match would otherwise hold the event loop for them all. */
  compile(): Promise<void>;
}

/** A known error in words, with its placeholders filled in. */
export interface Explanation extends Omit<KnownError, "confirm"> {
  /** The pod's spec confirms it. */
  isConfirmed: boolean;
}
