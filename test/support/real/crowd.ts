import pLimit from "p-limit";
import { expect } from "vitest";
import { KIND_NAMES, typeOf } from "../../../src/kubernetes/known-kinds.ts";

export const SMALL_TALK = [
  "hello there",
  "hi!",
  "good morning",
  "who are you?",
  "what can you do?",
  "help",
  "thanks",
  "thanks a lot, that was quick",
  "ok cool",
];

export const FOLLOW_UPS = [
  "how sure are you?",
  "what is the evidence?",
  "how did you conclude that",
  "what else could it be?",
  "did you consider anything else",
  "when did it start?",
  "since when is reports broken",
  "what should I do?",
  "what are our options",
  "sum it up",
  "can you dumb it down?",
  "write a status update",
  "has this happened before?",
  "would a restart help?",
  "who can approve this?",
  "what do I type",
  "page the database team",
  "tell me a joke",
];

/** `team-0` and so on. The API server lists a namespace that does not exist as an empty one. */
export const teams = (count) => Array.from({ length: count }, (_, index) => `team-${index}`);

/** Lets the user `nobody` read these namespaces by a RoleBinding in each, and nothing cluster-wide. */
export async function bindIn(cluster, namespaces) {
  const RBAC = "/apis/rbac.authorization.k8s.io/v1";
  const metadata = { name: "namespace-reader" };
  const isThere = (error) => {
    if (!/already exists/.test(error.message)) throw error;
  };
  const rules = [
    { apiGroups: [""], resources: ["pods/log"], verbs: ["get"] },
    ...KIND_NAMES.map(typeOf).map(({ group, plural }) => ({
      apiGroups: [group],
      resources: [plural],
      verbs: ["list"],
    })),
  ];
  await cluster.request("POST", `${RBAC}/clusterroles`, { metadata, rules }).catch(isThere);
  await pLimit(16).map(namespaces, async (name) => {
    await cluster.request("POST", "/api/v1/namespaces", { metadata: { name } }).catch(isThere);
    const binding = {
      metadata,
      roleRef: { kind: "ClusterRole", ...metadata },
      subjects: [{ kind: "User", name: "nobody" }],
    };
    await cluster.request("POST", `${RBAC}/namespaces/${name}/rolebindings`, binding).catch(isThere);
  });
  const resourceAttributes = { verb: "list", resource: "pods", namespace: namespaces.at(-1) };
  const review = { spec: { user: "nobody", resourceAttributes } };
  await expect
    .poll(() => cluster.request("POST", "/apis/authorization.k8s.io/v1/subjectaccessreviews", review))
    .toMatchObject({ status: { allowed: true } });
}
