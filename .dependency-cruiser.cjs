/** Each folder, and what it may import besides itself and what is `SHARED`. */
const LAYERS = {
  "src/domain": [],
  "src/kubernetes": ["src/config", "src/network", "src/runtime"],
  "src/guard": [],
  "src/config": [],
  "src/network": ["src/config"],
  "src/runtime": ["src/guard", "src/config", "src/network"],
  "src/knowledge": ["src/config"],
  "src/sources": ["src/runtime", "src/config", "src/kubernetes/api"],
  "src/writers": ["src/kubernetes/api", "src/sources"],
  "src/diagnosis": ["src/guard", "src/tools"],
  "src/tools": ["src/runtime", "src/guard", "src/diagnosis"],
  "src/agent": ["src/network", "src/runtime", "src/guard", "src/diagnosis", "src/tools"],
  "src/actions": ["src/diagnosis", "src/guard"],
  "src/gate": ["src/guard", "src/actions", "src/diagnosis", "src/config"],
  "src/views": [],
  "src/records": ["src/views"],
  "src/conversation": [
    "src/config",
    "src/guard",
    "src/diagnosis",
    "src/tools",
    "src/agent",
    "src/gate",
    "src/records",
    "src/views",
  ],
  "src/threads": [
    "src/runtime",
    "src/guard",
    "src/tools",
    "src/conversation",
    "src/gate",
    "src/records",
    "src/views",
  ],
  "src/monitoring": [
    "src/agent",
    "src/guard",
    "src/diagnosis",
    "src/tools",
    "src/conversation",
    "src/gate",
    "src/records",
    "src/views",
    "src/threads",
  ],
  "adapters/shared": ["src/config"],
  "adapters/slack": ["adapters/shared", "src/config", "src/network"],
  "adapters/teams": ["adapters/shared", "src/config", "src/network"],
  "adapters/web": ["adapters/shared", "src/config"],
  "adapters/mcp": ["src/config"],
  mock: ["src/config", "src/diagnosis"],
};

/** Schemas, ports and descriptions. They reach no system. */
const SPECS = "^src/actions/(specs?|[^/]+/spec)\\.ts$";
const SHARED = `^src/domain/|^src/kubernetes/(?!api/)|${SPECS}`;
const WRITING = "^(src/domain/ports/writer|src/writers/|mock/writer)";

const within = (folders) => `^(${folders.join("|")})/`;
const OWN_CODE = within(["src", "adapters", "mock", "test"]);

module.exports = {
  forbidden: [
    ...Object.entries(LAYERS).map(([folder, allowed]) => ({
      name: `layer-${folder}`,
      from: { path: within([folder]) },
      to: { path: OWN_CODE, pathNot: [SHARED, within([folder, ...allowed])] },
    })),
    {
      name: "every-folder-has-a-layer",
      from: { path: OWN_CODE, pathNot: within([...Object.keys(LAYERS), "src/app", "src/cli"]) },
      to: {},
    },
    {
      name: "what-is-shared-needs-nothing-else",
      from: { path: SHARED },
      to: { path: OWN_CODE, pathNot: SHARED },
    },
    {
      // The conversation may ask the gate, but not its executor, which alone is given a writer.
      name: "the-agent-and-the-conversation-cannot-write",
      from: {
        path: within([
          "src/agent",
          "src/tools",
          "src/diagnosis",
          "src/conversation",
          "src/threads",
          "src/monitoring",
        ]),
      },
      to: {
        path: [WRITING, "^(src/(actions|kubernetes/api|sources)|mock)/"],
        pathNot: SPECS,
        reachable: true,
      },
    },
    {
      name: "the-agent-cannot-reach-the-gate",
      from: { path: within(["src/agent", "src/tools", "src/diagnosis"]) },
      to: { path: "^src/gate/", reachable: true },
    },
    {
      name: "diagnosis-is-pure-after-gathering",
      from: { path: "^src/diagnosis/(?!gather/)" },
      to: { path: "^src/(tools|diagnosis/gather)/" },
    },
    {
      name: "no-development-packages",
      from: {},
      to: { dependencyTypes: ["npm-dev"], dependencyTypesNot: ["type-only"] },
    },
    {
      name: "only-the-gate-performs",
      from: { pathNot: within(["src/actions", "src/gate"]) },
      to: { path: "^src/actions/", pathNot: SPECS },
    },
    {
      name: "readers-cannot-write",
      from: { path: "^(src/sources/|mock/readers)" },
      to: { path: WRITING, reachable: true },
    },
    {
      name: "the-domain-needs-only-zod",
      from: { path: SHARED },
      to: { path: "^node_modules/", pathNot: "^node_modules/zod/" },
    },
    {
      name: "botbuilder-stays-in-its-adapter",
      from: { pathNot: "^adapters/teams/" },
      to: { path: "^node_modules/bot(builder|framework)" },
    },
    {
      name: "no-shell",
      from: { pathNot: "^src/writers/terraform-writer.ts$" },
      to: { path: "^(node:)?child_process$" },
    },
    {
      name: "no-unlisted-packages",
      from: {},
      to: { dependencyTypes: ["npm-no-pkg"], dependencyTypesNot: ["type-only"] },
    },
    { name: "no-cycles", from: {}, to: { circular: true } },
  ].map((rule) => ({ severity: "error", ...rule })),
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
