import { describe, expect, it } from "vitest";
import { commitsOf } from "../../src/conversation/answers/of-commits.ts";
import { triage } from "../../src/conversation/triage.ts";
import { deployOf, refsOf, releaseOf } from "../../src/diagnosis/commits/releases.ts";
import { framesIn, isFileOf } from "../../src/diagnosis/commits/stack-frames.ts";
import { changesIn, rankChanges, verdictOn } from "../../src/diagnosis/commits/suspects.ts";
import { entriesOf } from "../../src/diagnosis/logs/entries.ts";
import { gitHub } from "../../src/sources/github-client.ts";
import { githubHistory } from "../../src/sources/github-history.ts";
import { getCommits } from "../../src/tools/get-commits.ts";
import { openNotebook } from "../../src/tools/notebook.ts";
import { runTool } from "../../src/tools/run-tool.ts";
import { checkup, kubeconfigFile } from "../support/doctor.ts";
import { fileWith } from "../support/files.ts";
import { githubWith } from "../support/github.ts";
import { at } from "../support/objects.ts";
import { worldWith } from "../support/world.ts";

const release = (number, image, { annotations = {}, ...rest } = {}) =>
  releaseOf(
    {
      number,
      kind: "change",
      atMs: number,
      firstAtMs: number,
      templateHash: `h${number}`,
      annotations: {},
      template: {
        metadata: { annotations },
        spec: {
          containers: [
            { name: "proxy", image: "envoy:9" },
            { name: "app", image },
          ],
        },
      },
      ...rest,
    },
    "shop/cart",
    { name: "cart" },
  );

describe("the names of a revision's code", () => {
  const stale = { "example.com/git-commit": "aaaaaaa" };
  const before = release(1, "cart:old", { annotations: stale });
  it.each([
    ["r.example:5000/shop/cart:main-4be1c07", {}, "commit 4be1c07, tag main-4be1c07"],
    ["cart:4be1c07@sha256:0123456789abcdef", {}, "commit 4be1c07"],
    ["cart:1.4.0", stale, "tag 1.4.0, tag v1.4.0"],
    ["cart:v1.4-3-g4be1c07", {}, "commit 4be1c07, tag v1.4-3-g4be1c07, tag 1.4-3-g4be1c07"],
    ["cart:latest", { "org.opencontainers.image.revision": "4be1c07" }, "commit 4be1c07"],
    ["cart@sha256:0123456789abcdef", { "app.kubernetes.io/version": "../../x" }, ""],
  ])("of %s", (image, annotations, names) => {
    const refs = refsOf(release(2, image, { annotations }), before);
    expect(refs.map(({ kind, name }) => `${kind} ${name}`).join(", ")).toBe(names);
  });
});

it("finds the deploy behind restarts, a stuck rollout and a rollback", () => {
  const pair = (...args) => {
    const { good, bad } = deployOf(...args);
    return [good?.revision.number, bad.revision.number];
  };
  const [one, two, three] = [release(1, "cart:a"), release(2, "cart:b"), release(3, "cart:c")];
  expect(pair([release(4, "cart:c"), three, two, one], [])).toEqual([2, 3]);
  expect(pair([three, two, one], ["h1"])).toEqual([1, 3]);
  expect(pair([three, two, one], [], "b")).toEqual([1, 2]);
  const rolledBack = [release(4, "cart:b", { kind: "restored", firstAtMs: 2 }), three, one];
  expect([pair(rolledBack, []), pair(rolledBack, [], "3")]).toEqual([
    [4, 3],
    [4, 3],
  ]);
  expect(() => pair(rolledBack, [], "z")).toThrow("It still has 4 (b), 3 (c) and 1 (a).");
});

it.each([
  [
    "\tat java.util.Objects.check(Objects.java:9)\n\tat shop.Cart.lambda$total$0(Cart.java:7)",
    "src/shop/Cart.java",
  ],
  ['  File "/app/web.py", line 2, in get\n  File "/app/shop/cart.py", line 7, in total', "shop/cart.py"],
  ['{"stack":"TypeError: x\\n    at Cart.total (/app/dist/cart.js:7:3)"}', "src/cart.ts"],
  ["shop/cart.(*Cart).total(0x0)\n\t/build/cart/cart.go:7 +0x1d", "cart/cart.go"],
  ["   at Shop.Cart.total(Int32 id) in /src/Shop/Cart.cs:line 7", "Shop/Cart.cs"],
  ["/app/models/cart.rb:7:in 'Cart#total'", "app/models/cart.rb"],
])("reads the top of the trace %j", (trace, path) => {
  const [top] = framesIn(trace.split("\n"));
  expect(top).toMatchObject({ symbol: "total", line: 7, depth: 0 });
  expect([isFileOf(top, path), isFileOf(top, "other/basket.py")]).toEqual([true, false]);
});

it.each([
  [
    "PHP",
    [
      "PHP Fatal error:  Uncaught Error: Call to a member function rate() on null in /var/www/src/Cart.php:7",
      "Stack trace:",
      "#0 /var/www/src/Checkout.php(21): Shop\\Cart->total()",
      "#1 /var/www/vendor/slim/slim/App.php(90): Shop\\Checkout->submit()",
      "#2 {main}",
      "  thrown in /var/www/src/Cart.php on line 7",
    ],
    ["/var/www/src/Cart.php:7 total", "/var/www/src/Checkout.php:21 submit"],
  ],
  [
    "Rust",
    [
      "thread 'main' panicked at src/cart.rs:7:30:",
      "called `Option::unwrap()` on a `None` value",
      "stack backtrace:",
      "   0: core::panicking::panic",
      "             at /rustc/90b35a6/library/core/src/panicking.rs:148:5",
      "   1: shop::cart::Cart::total::h0123456789abcdef",
      "             at ./src/cart.rs:7:30",
      "   2: shop::checkout::submit::{{closure}}",
      "             at ./src/checkout.rs:21:9",
    ],
    ["./src/cart.rs:7 total", "./src/checkout.rs:21 submit"],
  ],
])("reads the calls of a %s log, each with its function", (_language, lines, calls) => {
  const [entry, ...others] = entriesOf(lines.map((line) => `${at(1)} ${line}`).join("\n"));
  expect([entry.level === "info", others]).toEqual([false, []]);
  expect(framesIn(entry.lines).map(({ path, line, symbol }) => `${path}:${line} ${symbol}`)).toEqual(calls);
});

it("is only as sure as the trace allows", () => {
  const frames = [{ path: "Cart.java", line: 7, symbol: "addItem", depth: 0 }];
  const change = (sha, path, symbols = []) => ({
    sha,
    title: sha,
    url: "u",
    files: [{ path, symbols, lines: [] }],
  });
  const said = (changes, isWhole = true) => verdictOn(rankChanges(changes, frames), true, isWhole).words;
  const [guilty, docs] = [change("a", "Cart.java", ["addItem"]), change("b", "README.md", ["addItem"])];
  expect(said([docs, guilty])).toMatch(/commit a .*high confidence/);
  expect(said([docs, guilty], false)).toMatch(/medium confidence.*could not read every/);
  expect(said([change("c", "Cart.java"), guilty])).toMatch(/is commit a .*medium confidence.*commit c/);
  expect(said([{ ...guilty, sha: "c" }, guilty])).toMatch(/low confidence/);
  expect(said([docs, change("c", "Web.java", ["addItem"])])).toMatch(/is commit c .*low confidence/);
  expect(said([docs, change("c", "src/test/Cart.java", ["addItem"])])).toContain("cannot tell which one");
});

it("takes the pull requests of a release branch one by one", () => {
  const commit = (sha, parents, number) => ({ sha, parents, pullRequest: number && { number } });
  const commits = [
    commit("work", ["base"]),
    commit("feature", ["base", "work"], 1),
    commit("fix", ["feature"]),
  ];
  const changes = changesIn([...commits, commit("release", ["base", "fix"], 2)]);
  expect(changes.map(({ sha, merged }) => [sha, merged])).toEqual([
    ["fix", []],
    ["feature", ["work"]],
  ]);
});

describe("the default scenario", () => {
  it("names the pull request in the diagnosis, and answers questions about it", async () => {
    const notebook = openNotebook(await worldWith(), 0);
    const { answer, focus } = await triage(
      { text: "why is prod/checkout failing?", background: [] },
      notebook,
    );
    const named =
      "The likeliest change is pull request #482 (https://github.example.com/shop/checkout/pull/482)";
    expect(answer.diagnosis.likely_cause).toContain(named);
    expect(answer.diagnosis.evidence.at(-1)).toMatchObject({ tool: "get_commits", supported: true });
    expect(answer.suggestions).toMatchObject([{ action: { name: "rollback_deployment", revision: 43 } }]);

    const ask = async (text, more) => (await commitsOf({ text, notebook, workload: focus, ...more })).text;
    expect(await ask("link me the PR")).toContain(named);
    expect(await ask("what's in d44?")).toMatch(/^Revision 44 \(d44\) has 4 changes/);
    const { text, details } = await commitsOf({ text: "what's in d44?", notebook, workload: focus });
    expect([text, ...details].join(" ").match(/#\d+|c7e41b9/g)).toEqual([
      "#482",
      "c7e41b9",
      "#483",
      "#485",
      "#479",
    ]);
    expect(await ask("what's in d99?", { diagnosed: answer })).toContain('no revision "d99"');
    expect(await ask("which commit?", { workload: { ...focus, name: "search" } })).toContain(
      "repository: owner/name",
    );

    const withoutLogs = openNotebook(await worldWith({ BELAY_NO_LOGS: "prod" }), 0);
    expect(await ask("which commit?", { notebook: withoutLogs })).toContain("no stack trace");
    expect(await ask("which commit?", { notebook: withoutLogs, diagnosed: answer })).toContain(named);
  });

  it("gives a service's history to those who see it, and none of its files", async () => {
    const { sources, access } = await worldWith({}, { namespaces: ["staging"], repositories: ["*"] });
    const checkout = {
      cluster: sources.clusters[0],
      namespace: "prod",
      kind: "Deployment",
      name: "checkout",
    };
    expect(() => sources.history(access, checkout)).toThrow("outside this channel's scope");
    expect(() => sources.repository(access, "shop/checkout")).toThrow("no repository");
    const { tool } = await worldWith({}, { namespaces: ["prod"] });
    expect((await tool("get_commits", { service: "checkout" })).output).toContain("#482");
  });
});

describe("on GitHub", () => {
  /** The default scenario's checkout, with its history on the emulator. */
  async function outputFrom({ env }) {
    const { sources, access } = await worldWith();
    const github = gitHub(env.GITHUB_API_URL, env.GITHUB_TOKEN);
    const history = ({ signal }) => githubHistory(github, "shop/deploy", signal);
    const call = { handle: "E1", arguments: '{"service":"prod/checkout"}' };
    return (await runTool(getCommits, call, { sources: { ...sources, history }, access })).output;
  }

  it("finds an early change of a large deploy in few requests, and names what it could not read", async () => {
    let failing = /^$/;
    const github = await githubWith({}, ({ path }, forward) =>
      failing.test(path) ? { status: 403, json: { message: "API rate limit exceeded" } } : forward(),
    );
    await github.tag("d43");
    await github.api("POST", "/git/refs", { ref: "refs/heads/d44", sha: await github.commit("a.txt", "a") });
    expect(await outputFrom(github)).toContain(
      "(shop/checkout:d44) is unknown. I looked in shop/deploy for tag d44",
    );

    const { number } = await github.merge("Stack promotions", {
      "PriceCalculator.java": "int applyDiscount() {}",
    });
    for (let index = 0; index < 30; index++) await github.commit("a.txt", `${index}`);
    await github.tag("d44");
    github.requests.length = 0;
    const output = await outputFrom(github);
    expect(output).toMatch(new RegExp(`likeliest change is pull request #${number} .*medium confidence`));
    expect(output).toContain("[cut] Read the files of 20 of 32 changes.");
    expect(github.requests.length).toBeLessThan(40);
    expect(output).toMatch(/commit [0-9a-f]{7} \(http:\S+\/commit\/[0-9a-f]{40}\), “a.txt”/);

    failing = /\/commits\/[0-9a-f]{40}$/;
    expect(await outputFrom(github)).toMatch(
      /none that I could read.*\[could not read\] GitHub's rate limit/s,
    );
  });

  it("finds the pull request of a rebase merge, whose commits do not name it", async () => {
    // The emulator does not serve the pull requests of a commit.
    const shas = [];
    const pull = { number: 7, title: "Stack promotions", html_url: "https://github.example.com/pull/7" };
    const pulls = [
      { ...pull, number: 6, merged_at: null },
      { ...pull, merged_at: "2026-03-09T14:31:00Z" },
    ];
    const github = await githubWith({}, ({ path }, forward) =>
      shas.some((sha) => path.endsWith(`/commits/${sha}/pulls`)) ? { json: pulls } : forward(),
    );
    await github.tag("d43");
    for (const body of ["", "return 1;"])
      shas.push(await github.commit("PriceCalculator.java", `public int applyDiscount() {${body}}`, "work"));
    await github.commit("a.txt", "a");
    await github.tag("d44");
    const output = await outputFrom(github);
    expect(output).toContain("has 2 changes");
    expect(output).toMatch(/likeliest change is pull request #7 .*“Stack promotions”.*high confidence/);
  });

  it("has the doctor check each repository of the catalogue", async () => {
    const { env } = await githubWith({});
    const report = await checkup("GitHub", {
      GITHUB_API_URL: env.GITHUB_API_URL,
      GITHUB_TOKEN: env.GITHUB_TOKEN,
      BELAY_CLUSTERS: "test",
      KUBECONFIG: kubeconfigFile({ server: env.GITHUB_API_URL }, { token: "t" }),
      BELAY_SERVICES: fileWith(
        "services.yaml",
        "services: { shop/a: { repository: shop/deploy }, shop/b: { repository: shop/gone } }",
      ),
    });
    expect(report).toMatch(
      /ok: \[shop\/deploy\] Can read commits.*\n.*\[shop\/gone\] Its commits cannot be read/,
    );
  });
});
