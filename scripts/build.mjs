import { existsSync } from "node:fs";
import { chmod, rm, writeFile } from "node:fs/promises";
import { basename, isAbsolute, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const PROGRAM = "dist/src/cli/main.js";

// In a clone, `npx belay` links the package into npm's cache, and npm runs `prepare` for the link.
const { npm_command: command, npm_lifecycle_event: script } = process.env;
if (command === "exec" && script === "prepare" && existsSync(PROGRAM)) process.exit();

/** Large CommonJS libraries. An `import` reads their files twice, first to find the names that they export. */
const REQUIRED =
  /^(?:@azure\/.+|@opentelemetry\/api|@slack\/.+|bot(?:builder|framework-connector)|bullmq|express|ioredis|pino|prom-client|undici|yaml)$/;
const WRAPPER = "\0require:";

/** Only Belay's own code is bundled, so the version of a library that runs is the one that npm reports. */
const leaveLibrariesOut = {
  name: "leave-libraries-out",
  resolveId(id, importer, { kind }) {
    if (!importer || /^[.\0]/.test(id) || isAbsolute(id)) return null;
    return REQUIRED.test(id) && kind !== "require-call" ? WRAPPER + id : { id, external: true };
  },
  load: (id) => (id.startsWith(WRAPPER) ? `module.exports = require("${id.slice(WRAPPER.length)}");` : null),
};

const { build } = await import("rolldown");

/**
 * A file named `*.prebuilt.ts` exports a function that gives the same object every time. It runs here, and the
 * program reads the result instead, so that no start repeats the work.
 */
const prebuild = {
  name: "prebuild",
  async load(id) {
    if (!id.endsWith(".prebuilt.ts")) return null;
    const name = `dist/prebuilt/${basename(id, ".prebuilt.ts")}`;
    const file = `${name}.js`;
    await build({ input: id, platform: "node", plugins: [leaveLibrariesOut], output: { file } });
    const { default: make } = await import(pathToFileURL(file));
    const data = await make();
    await rm(file);
    // As text, a large array of numbers would take several times its memory while it loads.
    const binary = Object.keys(data).filter((key) => data[key] instanceof Float32Array);
    for (const key of binary) {
      await writeFile(`${name}.${key}`, data[key]);
      delete data[key];
    }
    await writeFile(`${name}.json`, JSON.stringify(data));
    return `import { readFileSync } from "node:fs";
      import { packagePath } from ${JSON.stringify(resolve("src/config/own-package.ts"))};
      const read = (ending) => readFileSync(packagePath("${name}." + ending));
      const floats = ({ buffer, byteOffset, length }) => new Float32Array(buffer, byteOffset, length / 4);
      export default () => ({ ...JSON.parse(read("json")), ${binary.map((key) => `${key}: floats(read("${key}"))`)} });`;
  },
};

await build([
  {
    input: "src/cli/main.ts",
    platform: "node",
    plugins: [leaveLibrariesOut, prebuild],
    output: {
      dir: "dist/src",
      entryFileNames: "cli/main.js",
      chunkFileNames: "chunks/[name]-[hash].js",
      cleanDir: true,
      sourcemap: true,
      // The package has the source files themselves.
      sourcemapExcludeSources: true,
    },
  },
  {
    input: "adapters/shared/png-worker.ts",
    platform: "node",
    plugins: [leaveLibrariesOut],
    output: { dir: "dist/adapters/shared", cleanDir: true },
  },
  { input: "adapters/web/page/main.ts", output: { dir: "dist/adapters/web/page", cleanDir: true } },
]);
await chmod(PROGRAM, 0o755);
