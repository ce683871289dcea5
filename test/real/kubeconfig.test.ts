import { once } from "node:events";
import { copyFileSync, readFileSync } from "node:fs";
import { createServer } from "node:https";
import { connect, createServer as createTcpServer } from "node:net";
import { basename, join } from "node:path";
import { pipeline } from "node:stream";
import { expect, it, onTestFinished, vi } from "vitest";
import { CredentialsError } from "../../src/kubernetes/api/credentials.ts";
import { loadContext } from "../../src/kubernetes/api/kubeconfig.ts";
import { sender } from "../../src/kubernetes/api/send.ts";
import { folderWith } from "../support/files.ts";
import { createCertificates } from "../support/real/certificates.ts";

const { signal } = new AbortController();

async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections?.());
  return server.address().port;
}

/** A server that answers with what it has learnt about its client. */
async function mirror() {
  const { caPath, apiServer, kubeletClient: client } = await createCertificates(folderWith({}));
  const [ca, cert, key] = [caPath, apiServer.certPath, apiServer.keyPath].map((path) => readFileSync(path));
  const port = await listening(
    createServer(
      { ca, cert, key, requestCert: true, rejectUnauthorized: false },
      ({ headers, socket }, response) =>
        response.end(
          JSON.stringify({
            hasCertificate: socket.authorized,
            authorization: headers.authorization,
            as: headers["impersonate-user"],
          }),
        ),
    ),
  );
  const paths = { ca: caPath, cert: client.certPath, key: client.keyPath };

  /** What the server sees of a read, which uses the pool, and of a write, which has its own connection. */
  async function seenWith(cluster, user) {
    const folder = folderWith({
      config: configOf({ server: `https://127.0.0.1:${port}/`, ...cluster }, user),
    });
    for (const path of Object.values(paths)) copyFileSync(path, join(folder, basename(path)));
    const send = sender(contextIn(join(folder, "config")));
    const [read, write] = await Promise.all(
      ["GET", "POST"].map(async (method) =>
        JSON.parse((await send({ method, path: "/api", query: {}, signal })).body),
      ),
    );
    expect(write).toEqual(read);
    return read;
  }
  return { paths, port, seenWith, trusting: { "certificate-authority": caPath } };
}

const configOf = (cluster, user = {}) =>
  JSON.stringify({
    clusters: [{ name: "c", cluster }],
    users: [{ name: "u", user }],
    contexts: [{ name: "test", context: { cluster: "c", user: "u" } }],
  });
const contextIn = (...paths) => loadContext("test", { setting: "KUBECONFIG", paths });

it("signs in with a certificate that lies beside the kubeconfig, or inside it", async () => {
  const { paths, seenWith } = await mirror();
  for (const [suffix, write] of [
    ["", (path) => basename(path)],
    ["-data", (path) => readFileSync(path, "base64")],
  ])
    expect(
      await seenWith(
        { [`certificate-authority${suffix}`]: write(paths.ca) },
        { [`client-certificate${suffix}`]: write(paths.cert), [`client-key${suffix}`]: write(paths.key) },
      ),
    ).toEqual({ hasCertificate: true });
});

it("signs in with a token, a password or a provider's token, and as another user", async () => {
  const { seenWith, trusting } = await mirror();
  const unexpired = `e30.${Buffer.from('{"exp":99999999999}').toString("base64url")}.e30`;
  for (const [user, seen] of [
    [
      { token: "abc", as: "reader" },
      { authorization: "Bearer abc", as: "reader" },
    ],
    [{ username: "a", password: "b" }, { authorization: `Basic ${btoa("a:b")}` }],
    [
      { "auth-provider": { name: "oidc", config: { "id-token": unexpired } } },
      { authorization: `Bearer ${unexpired}` },
    ],
  ])
    expect(await seenWith(trusting, user)).toEqual({ hasCertificate: false, ...seen });
});

it("checks the server's certificate and its name, unless the kubeconfig says not to", async () => {
  const { seenWith, trusting } = await mirror();
  await expect(seenWith({})).rejects.toThrow(/certificate/);
  await expect(seenWith({ ...trusting, "tls-server-name": "other.test" })).rejects.toThrow(/other\.test/);
  expect(await seenWith({ "insecure-skip-tls-verify": true })).toEqual({ hasCertificate: false });
});

it("sends no credential over plain HTTP, unless the kubeconfig says to", async () => {
  const { seenWith, port } = await mirror();
  await expect(seenWith({ server: `http://127.0.0.1:${port}` }, { token: "abc" })).rejects.toThrow(
    /credentials could not be loaded/,
  );
});

it("says that nothing was sent if the proxy-url has no scheme", async () => {
  const { seenWith, trusting } = await mirror();
  await expect(seenWith({ ...trusting, "proxy-url": "127.0.0.1:1" })).rejects.toThrow(CredentialsError);
});

it("goes through the SOCKS proxy that the kubeconfig names", async () => {
  const { seenWith, trusting, port } = await mirror();
  const asked = [];
  const proxy = await listening(
    createTcpServer(async (client) => {
      await once(client, "data");
      client.write(Buffer.from([5, 0]));
      const [request] = await once(client, "data");
      asked.push(request.readUInt16BE(request.length - 2));
      client.write(Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]));
      pipeline(client, connect(port, "127.0.0.1"), client, () => {});
    }),
  );
  const cluster = { ...trusting, "proxy-url": `socks5://127.0.0.1:${proxy}` };
  const seen = await seenWith(cluster, { token: "abc" });
  expect([seen.authorization, asked]).toEqual(["Bearer abc", [port, port]]);
  await expect(seenWith({ ...cluster, "tls-server-name": "other.test" })).rejects.toThrow(/other\.test/);
});

it("takes each name from the first file that has it, and skips a missing file", () => {
  const folder = folderWith({
    first: JSON.stringify({
      users: [{ name: "u", user: { token: "first", tokenFile: null } }],
      clusters: null,
    }),
    empty: "users: {}",
    second: configOf({ server: "https://127.0.0.1:1" }, { token: "second" }),
  });
  expect(
    contextIn(...["missing", "empty", "first", "second"].map((name) => join(folder, name))),
  ).toMatchObject({
    cluster: { server: "https://127.0.0.1:1" },
    user: { token: "first" },
  });
});

it.each(["users:\n- name: u\n  user: {token: hunter2secret\n", "hunter2secret", "users: [hunter2secret]"])(
  "names a broken kubeconfig without quoting it",
  (config) => {
    const read = () => contextIn(join(folderWith({ config }), "config"));
    expect(read).toThrow(/config is not a valid kubeconfig/);
    expect(read).not.toThrow(/hunter2secret/);
  },
);

it("uses the pod's own service account in a cluster", () => {
  vi.stubEnv("KUBERNETES_SERVICE_HOST", "::1");
  vi.stubEnv("KUBERNETES_SERVICE_PORT", "6443");
  onTestFinished(() => void vi.unstubAllEnvs());
  const mount = "/var/run/secrets/kubernetes.io/serviceaccount";
  expect(loadContext("in-cluster", { setting: "KUBECONFIG", paths: [] })).toMatchObject({
    cluster: { server: "https://[::1]:6443", caFile: `${mount}/ca.crt`, skipTLSVerify: false },
    user: { tokenFile: `${mount}/token` },
  });
});
