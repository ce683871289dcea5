import { existsSync, readFileSync } from "node:fs";
import { isIPv6 } from "node:net";
import { dirname, resolve } from "node:path";
// The library's KubeConfig class is built from these parts, but also loads 800 files of generated clients.
import {
  type Cluster,
  newClusters,
  newContexts,
  newUsers,
  type User,
} from "@kubernetes/client-node/dist/config_types.js";
import { load } from "js-yaml";
import { z } from "zod";
import { ConfigError, messageOf } from "../../domain/errors.ts";

const IN_CLUSTER = "in-cluster";
const SERVICE_ACCOUNT = "/var/run/secrets/kubernetes.io/serviceaccount";

const Written = z.looseObject({}, "it has no clusters, users or contexts");
/** The library reads the three lists, except for this field. */
const TokenFiles = z
  .array(
    z
      .object({ user: z.object({ tokenFile: z.string() }) })
      .optional()
      .catch(undefined),
  )
  .catch([]);

export interface KubeconfigFiles {
  /** The setting that named the files, for error messages. */
  setting: string;
  paths: string[];
}

export interface KubectlUser extends User {
  tokenFile?: string;
}

export interface Context {
  cluster: Cluster;
  user?: KubectlUser;
  namespace?: string;
  readAgain(): Context;
}

interface Kubeconfig {
  clusters: Cluster[];
  users: KubectlUser[];
  contexts: ReturnType<typeof newContexts>;
}

/** Loads only what is named, and never falls back to localhost. */
export function loadContext(name: string, files: KubeconfigFiles): Context {
  const { setting, paths } = files;
  const readAgain = (): Context => loadContext(name, files);
  // As with kubectl, a missing file is skipped, and the first file that defines a name wins.
  const configs = paths.filter((path) => existsSync(path)).map((path) => readKubeconfig(path, setting));
  const contexts = configs.flatMap((config) => config.contexts);
  const context = contexts.find((one) => one.name === name);
  const cluster = configs.flatMap(({ clusters }) => clusters).find((one) => one.name === context?.cluster);
  const user = configs.flatMap(({ users }) => users).find((one) => one.name === context?.user);
  if (cluster) return { cluster, user, namespace: context?.namespace, readAgain };

  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port = "443" } = process.env;
  if (name === IN_CLUSTER && host) return { ...ownPod(host, port), readAgain };
  const known = contexts.map((one) => one.name);
  const fix = known.length > 0 ? `Use one of: ${known.join(", ")}.` : `Set ${setting} to a kubeconfig file.`;
  const cause =
    name === IN_CLUSTER
      ? "this process does not run in a pod"
      : `${setting} (${paths.join(", ")}) has no such context with a cluster`;
  throw new ConfigError(`BELAY_CLUSTERS names "${name}", but ${cause}. ${fix}`);
}

/** Paths in a kubeconfig are relative to its folder. */
function readKubeconfig(path: string, setting: string): Kubeconfig {
  const beside = (file: string | undefined): string | undefined => file && resolve(dirname(path), file);
  try {
    const { clusters, users, contexts } = Written.parse(load(readFileSync(path, "utf8")));
    const tokenFiles = TokenFiles.parse(users).map((entry) => entry?.user.tokenFile);
    return {
      contexts: newContexts(contexts),
      clusters: newClusters(clusters).map((cluster) => ({ ...cluster, caFile: beside(cluster.caFile) })),
      users: newUsers(users).map(({ exec, ...user }, index) => ({
        ...user,
        certFile: beside(user.certFile),
        keyFile: beside(user.keyFile),
        tokenFile: beside(tokenFiles[index]),
        exec: exec && {
          ...exec,
          command: exec.command?.includes("/") ? beside(exec.command) : exec.command,
          env: [...(exec.env ?? []), unattended(exec.apiVersion)],
        },
      })),
    };
  } catch (error) {
    // Only the first line: the parser's later ones quote the file, credentials included.
    const [words] = (error instanceof z.ZodError ? (error.issues[0]?.message ?? "") : messageOf(error)).split(
      "\n",
    );
    throw new ConfigError(`${setting}: ${path} is not a valid kubeconfig (${words}).`);
  }
}

/** A plugin learns from this variable that nobody is there to type a password. */
function unattended(apiVersion: string | undefined): { name: string; value: string } {
  const info = { apiVersion, kind: "ExecCredential", spec: { interactive: false } };
  return { name: "KUBERNETES_EXEC_INFO", value: JSON.stringify(info) };
}

function ownPod(host: string, port: string): Omit<Context, "readAgain"> {
  const namespaceFile = `${SERVICE_ACCOUNT}/namespace`;
  return {
    cluster: {
      name: IN_CLUSTER,
      server: `https://${isIPv6(host) ? `[${host}]` : host}:${port}`,
      caFile: `${SERVICE_ACCOUNT}/ca.crt`,
      skipTLSVerify: false,
    },
    user: { name: IN_CLUSTER, tokenFile: `${SERVICE_ACCOUNT}/token` },
    namespace: existsSync(namespaceFile) ? readFileSync(namespaceFile, "utf8") : undefined,
  };
}
