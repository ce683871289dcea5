import { ignoreStatus } from "./api-client.ts";
import { waitUntil } from "./wait-until.ts";

const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };

/** Installs a kind that takes any fields. Resolves with a function that makes an object of it. */
export async function installKind(cluster, group, kind, subresources) {
  const plural = `${kind.toLowerCase()}s`;
  await cluster.request("POST", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions", {
    metadata: { name: `${plural}.${group}` },
    spec: {
      group,
      scope: "Namespaced",
      names: { kind, plural },
      versions: [{ name: "v1", served: true, storage: true, schema, subresources }],
    },
  });
  const get = (path) => cluster.request("GET", `/apis${path}`).catch(ignoreStatus(404));
  // Discovery and the kind's own route each follow a moment later.
  await waitUntil(`${plural}.${group} to be served`, async () => {
    const [all, own, list] = await Promise.all(["", `/${group}/v1`, `/${group}/v1/${plural}`].map(get));
    return (
      list &&
      all.groups.some(({ name }) => name === group) &&
      own?.resources.some(({ name }) => name === plural)
    );
  });
  return (namespace, object) =>
    cluster.request("POST", `/apis/${group}/v1/namespaces/${namespace}/${plural}`, {
      apiVersion: `${group}/v1`,
      kind,
      ...object,
    });
}
