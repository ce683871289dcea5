import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort } from "../free-port.ts";
import { type Service, startService, waitForServices } from "./service.ts";

const PING_TIMEOUT_MS = 2_000;

export interface RedisServer {
  url: string;
  port: number;
  /** Takes the server down abruptly, as a crash would. Every acknowledged write is already on disk. */
  stop(): Promise<void>;
  /** Brings it back on the same port, with its data. */
  start(): Promise<void>;
  /** Freezes it: connections stay open and nothing is answered. */
  pause(): void;
  resume(): void;
  close(): Promise<void>;
}

export async function startRedis({
  program = "redis-server",
  appendfsync = "always",
  more = [],
} = {}): Promise<RedisServer> {
  const port = await freePort();
  const directory = await mkdtemp(join(tmpdir(), "belay-redis-"));
  const args = [
    ["--bind", "127.0.0.1"],
    ["--port", String(port)],
    ["--dir", directory],
    ["--appendonly", "yes"],
    ["--appendfsync", appendfsync],
    ["--save", ""],
    more,
  ].flat();
  let service: Service | undefined;

  async function start() {
    service ??= startService(program, args, directory);
    await waitForServices([service], "Redis to answer", () => answersPing(port));
  }

  async function stop() {
    await service?.kill();
    service = undefined;
  }

  async function close() {
    await stop();
    await rm(directory, { recursive: true, force: true });
  }

  try {
    await start();
  } catch (error) {
    await close();
    throw error;
  }
  return {
    url: `redis://127.0.0.1:${port}`,
    port,
    start,
    stop,
    pause: () => service?.signal("SIGSTOP"),
    resume: () => service?.signal("SIGCONT"),
    close,
  };
}

// An open port is not enough: Redis answers LOADING while it replays its data.
async function answersPing(port: number): Promise<boolean> {
  const socket = connect(port, "127.0.0.1");
  try {
    socket.write("PING\r\n");
    const [reply] = await once(socket, "data", { signal: AbortSignal.timeout(PING_TIMEOUT_MS) });
    return String(reply).match(/^(?:\+PONG|-NOAUTH)/) !== null;
  } finally {
    socket.destroy();
  }
}
