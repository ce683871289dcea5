import { randomUUID } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { stringify } from "yaml";
import type { ApiClient } from "./api-client.ts";
import { SYSTEM_USERS } from "./cluster-users.ts";
import { waitUntil } from "./wait-until.ts";

const WRITE_VERBS = ["create", "update", "patch", "delete", "deletecollection"];
/** The account that the chart gives the executor. */
export const EXECUTOR = "system:serviceaccount:ops:belay-executor";
const MARKER_PATH = "/livez/ping";

export interface Write {
  verb: string;
  /** As RBAC spells it: "deployments", or "deployments/scale" for a subresource. */
  resource: string;
  namespace: string;
  name: string;
  /** Read from the query string. A DELETE that asks for a dry run only in its body counts as real. */
  dryRun: boolean;
  code: number;
}

export interface AuditFiles {
  policyPath: string;
  logPath: string;
}

interface AuditEvent {
  verb: string;
  requestURI: string;
  user: { username?: string };
  objectRef?: { resource?: string; subresource?: string; namespace?: string; name?: string };
  responseStatus: { code: number };
}

export async function prepareAuditLog(directory: string): Promise<AuditFiles> {
  const policy = {
    apiVersion: "audit.k8s.io/v1",
    kind: "Policy",
    omitStages: ["RequestReceived"],
    rules: [
      { level: "None", users: ["system:apiserver", ...SYSTEM_USERS] },
      { level: "Metadata", verbs: WRITE_VERBS, users: [EXECUTOR] },
      { level: "None", userGroups: ["system:serviceaccounts"] },
      { level: "Metadata", verbs: WRITE_VERBS },
      { level: "Metadata", nonResourceURLs: [MARKER_PATH] },
    ],
  };
  const policyPath = join(directory, "audit-policy.yaml");
  await writeFile(policyPath, stringify(policy));
  return { policyPath, logPath: join(directory, "audit.log") };
}

/** Every write that the user attempted, refused ones included, oldest first. */
export async function readWrites(api: ApiClient, logPath: string, user: string): Promise<Write[]> {
  // A request is logged after it is answered. Waiting for a later one to appear keeps "nothing was
  // written" from passing only because the log was read too early.
  const marker = `${MARKER_PATH}?marker=${randomUUID()}`;
  await api.request("GET", marker);
  await waitUntil("the audit log to catch up", async () =>
    (await readEvents(logPath)).some((event) => event.requestURI === marker),
  );

  return (await readEvents(logPath))
    .filter((event) => event.user.username === user && WRITE_VERBS.includes(event.verb))
    .map(toWrite);
}

async function readEvents(logPath: string): Promise<AuditEvent[]> {
  // What follows the last newline is empty or still being written.
  const lines = (await readFile(logPath, "utf8")).split("\n").slice(0, -1);
  return lines.map((line) => JSON.parse(line));
}

function toWrite({ verb, requestURI, objectRef = {}, responseStatus }: AuditEvent): Write {
  return {
    verb,
    resource: [objectRef.resource, objectRef.subresource].filter(Boolean).join("/"),
    namespace: objectRef.namespace ?? "",
    name: objectRef.name ?? "",
    dryRun: new URL(requestURI, "https://127.0.0.1").searchParams.get("dryRun") === "All",
    code: responseStatus.code,
  };
}
