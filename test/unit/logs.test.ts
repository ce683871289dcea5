import { expect, it } from "vitest";
import { entriesOf } from "../../src/diagnosis/logs/entries.ts";
import { folderWith } from "../support/files.ts";
import { answerIn, at, deployment, logging, ready, restarted, worldOf } from "../support/objects.ts";
import { worldWith } from "../support/world.ts";

const word = (number) =>
  [...number.toString(20)].map((digit) => "bcdfghjklmnpqrstvwxz"[Number.parseInt(digit, 20)]).join("");
const noise = (count, make) =>
  Array.from({ length: count }, (_, index) => `${at(100 - (index * 100) / count)} ${make(index)}`);
const routine = (index) =>
  index % 7
    ? `INFO GET /orders/${index} 200 user ${word(index)} took ${index % 90}ms`
    : `ERROR card ${index} declined for ${word(index)} by the issuer`;

async function logsOf(lines, args = {}, env = {}) {
  const { tool } = await worldOf([deployment("api", { pods: [ready, ready] })], {
    logs: { "api-v2-1": [lines].flat().join("\n") },
    env,
  });
  return tool("get_logs", { service: "api", ...args });
}

const ROUTINE_LINES = noise(100_000, routine);

it.each([
  "ERROR x509: certificate has expired",
  "WARN falling back to the read replica",
  "INFO feature flag new-pricing switched on",
  '{"level":50,"msg":"ledger checksum mismatch"}',
])("finds %j among 100,000 lines", async (telling) => {
  const { output, record } = await logsOf(ROUTINE_LINES.toSpliced(1234, 0, `${at(98)} ${telling}`));
  expect(output).toContain(`[1x] 2026-03-10T01:34:00Z ${telling}`);
  expect(output).toMatch(/\[14,286x, first 2026-03-10T01:32:00Z, last 2026-03-10T03:11:59Z\] .*declined/);
  expect(output).toContain("100,001 lines in 3 patterns");
  expect([record.outcome, output.length < 3000]).toEqual(["partial", true]);
});

it.each([
  [
    "Java",
    [
      "ERROR failed",
      "java.lang.IllegalStateException: boom",
      "\tat a.B.c(B.java:1)",
      "Caused by: java.io.IOException: disk",
      "\t... 9 more",
    ],
  ],
  [
    "Python",
    [
      "Traceback (most recent call last):",
      '  File "a.py", line 1, in <module>',
      "    x[0]",
      "IndexError: out of range",
    ],
  ],
  ["Go", ["panic: nil map", "goroutine 7 [running]:", "main.(*Cart).Add(0xc000)", "\t/src/cart.go:12 +0x1d"]],
  [
    "MyBatis",
    [
      "ERROR failed",
      "org.a.PersistenceException:",
      "### SQL: select 1",
      "\tat a.B.c(B.java:1)",
      "Caused by: java.net.ConnectException",
    ],
  ],
  ["PHP", ["PHP Fatal error: Uncaught", "Stack trace:", "#0 /a.php(3): f()", "#1 {main}"]],
  [
    "Rust",
    ["thread 'main' panicked at src/a.rs:2:5:", "index out of bounds", "note: run with RUST_BACKTRACE=1"],
  ],
  ["Node", ["TypeError: x is not a function", "    at run (/app/a.js:1:1)"]],
])("keeps a %s stack trace whole when asked to", async (_language, trace) => {
  const { output } = await logsOf(
    noise(500, routine).toSpliced(10, 0, ...trace.map((line) => `${at(98)} ${line}`)),
    { frames: true },
  );
  expect(output).toContain(`${trace.join("\n")}\n[`);
});

it.each([
  ["INFO finished with 0 errors", "info"],
  ['level=warn msg="slow"', "warning"],
  ["E0310 03:12:00.1 1 leader.go:3] lost lease", "error"],
  ["2026/03/10 [emerg] 1#1: bind() failed", "fatal"],
  ['10.0.0.1 - - "GET /a HTTP/1.1" 502 17', "error"],
  ['10.0.0.1 - - "GET /a HTTP/1.1" 200 502', "info"],
  ['{"severity":"ERROR","message":"no"}', "error"],
  ['{"msg":"done","error":null}', "info"],
  ['{"broken', "info"],
])("takes %j for %s", (line, level) => expect(entriesOf(line)).toMatchObject([{ level }]));

it("does not take an exception for part of a warning before it", () => {
  expect(entriesOf("WARN slow\nTypeError: x\n    at a (a.js:1)").map(({ level }) => level)).toEqual([
    "warning",
    "error",
  ]);
});

it("unfolds a stack trace in a JSON line", async () => {
  const line = JSON.stringify({
    level: "error",
    msg: "failed",
    stack: "Error: no\n    at run (a.js:1)",
    token: "abc123",
  });
  expect((await logsOf(line)).output).toContain(
    'ERROR failed stack="Error: no\n    at run (a.js:1)" token="***"',
  );
});

it("filters by time and text", async () => {
  const lines = logging(["INFO tick", "INFO Tock"], 60);
  const { output } = await logsOf(lines, { query: "tock", since: "10m", until: at(8) });
  expect(output.match(/T03:\d\d:00Z INFO \w+/g)).toEqual(
    ["02", "03", "04"].map((minute) => `T03:${minute}:00Z INFO Tock`),
  );
  expect((await logsOf(lines, { since: "yesterday" })).output).toContain("must be a duration such as 30m");
});

it("lets no query spell out a secret", async () => {
  const [right, wrong] = await Promise.all(
    ["password=h", "password=x"].map((query) => logsOf("INFO password=hunter2", { query })),
  );
  expect(right.output).toBe(wrong.output);
});

it("caps what it shows, keeps the newest, and says what it left out", async () => {
  const lines = noise(2000, (index) => `ERROR ${word(index)} ${"ab ".repeat(index % 300)}${"x".repeat(600)}`);
  const { output } = await logsOf([...lines, "INFO the end"], { lines: 10_000_000 });
  expect(output.length).toBeLessThan(12_500);
  expect(output).toMatch(
    /the end\n\[cut\] At most 200 lines are returned\. Older lines are shown only as patterns\. Left out [\d,]+ patterns, \d+ of them errors/,
  );
});

it("reads both sides of a recent restart", async () => {
  const BELAY_SCENARIO = folderWith({
    "objects/all.json": JSON.stringify({ kind: "List", items: deployment("api", { pods: [restarted(20)] }) }),
    "scenario.yaml": `now: ${at(0)}`,
    "logs/shop/api-v2-0/app.log": "INFO started",
    "logs/shop/api-v2-0/app.previous.log": `${at(20)} FATAL heap limit reached`,
  });
  const world = await worldWith({ BELAY_SCENARIO });
  expect((await world.tool("get_logs", { service: "api" })).output).toMatch(
    /before its last exit.*heap limit.*started/s,
  );
  expect((await answerIn(world, "how is api?")).text).toMatch(/restarted recently.*heap limit/);
});

it("obeys the operator's mask patterns and no-log namespaces", async () => {
  const line = "INFO card 4111-1111 of CUST-77";
  expect(
    (await logsOf(line, {}, { BELAY_MASK_PATTERNS: String.raw`\d{4}-\d{4} CUST-\d+` })).output,
  ).toContain("card *** of ***");
  const { output } = await logsOf(line, {}, { BELAY_NO_LOGS: "other, sh*" });
  expect(output).toContain("BELAY_NO_LOGS keeps me from reading them");
  expect(output).not.toContain("card");
});

it.each([
  ["a status", (index) => `[GIN] | 200 | ${index}ms | GET /a`, "[GIN] | 500 | 3ms | GET /a"],
  [
    "another status",
    (index) => `WARN upstream answered 404 for ${index}`,
    "WARN upstream answered 401 for 7",
  ],
  ["indented lines", (index) => ` INFO tick ${index}`, " ERROR disk full"],
  [
    "free text",
    (index) => `ERROR no results for query ${"a ".repeat(index % 90)}${word(index % 7)}`,
    "ERROR x509: unknown authority",
  ],
  [
    "colours",
    (index) => `INFO ${"a ".repeat(index % 90)}`,
    "\u001b[31mFATAL\u001b[0m disk full",
    "FATAL disk full",
  ],
  [
    "long headers",
    routine,
    JSON.stringify({ level: 50, req: "h".repeat(900), err: "ECONNREFUSED" }),
    'err="ECONNREFUSED"',
  ],
])("finds the line that differs, amid %s", async (_what, usual, telling, shown = telling) => {
  expect((await logsOf(noise(3000, usual).toSpliced(5, 0, `${at(99)} ${telling}`))).output).toContain(shown);
});

it("shows a query's match in a line that is too long to show", async () => {
  expect((await logsOf(`INFO ${"a ".repeat(900)}order=77 end`, { query: "order=77" })).output).toContain(
    "order=77 end",
  );
});
