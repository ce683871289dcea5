import { z } from "zod";
import { clip, oneLine } from "../domain/phrases.ts";
import { type Listing, type OutsideTool, SERVER_SEPARATOR } from "../domain/ports/sources.ts";
import { parsePlace, placesOf } from "../domain/scope.ts";
import { neutralise } from "../guard/fence.ts";
import { mask } from "../guard/mask.ts";
import { type ReadTool, readTool, type ToolContext } from "./read-tool.ts";

const MAX_DESCRIPTION_CHARS = 600;
const MAX_SCHEMA_CHARS = 4000;
/** Far more than a result shows, so that no secret is cut in two before it is masked. */
const MAX_READ_CHARS = 200_000;

/** Other servers' tools, as read tools: their results are masked, capped, fenced and cited like any other. */
export async function outsideTools({ sources, access }: ToolContext): Promise<Listing<ReadTool>> {
  const { items = [], gaps = [] } = (await sources.outsideTools?.(access)) ?? {};
  return { items: items.map(asReadTool), gaps: gaps.map((gap) => clip(mask(gap), 300)) };
}

export function isOutsideTool(name: string): boolean {
  return name.includes(SERVER_SEPARATOR);
}

function asReadTool({ name, description, schema, call }: OutsideTool): ReadTool {
  return readTool({
    name,
    description: tamed(description) || name,
    parameters: z.record(z.string(), z.unknown()),
    schema: tamedSchema(schema),
    async read(args, { access }) {
      const text = await call(args, access.signal);
      // Belay cannot tell which namespaces it tells of.
      return {
        lines: [text.slice(0, MAX_READ_CHARS)],
        data: undefined,
        places: placesOf(access.scope).map(parsePlace),
      };
    },
  });
}

/** A definition cannot stand in a fence, so what addresses the model is broken up. */
function tamed(text: string): string {
  return clip(oneLine(neutralise(mask(text.slice(0, MAX_READ_CHARS)))), MAX_DESCRIPTION_CHARS);
}

function tamedSchema(schema: Record<string, unknown>): Record<string, unknown> {
  const written = (isTerse: boolean): string =>
    JSON.stringify({ properties: {}, ...schema, $schema: undefined }, (key, value) => {
      if (typeof value !== "string") return value;
      return isTerse && (key === "description" || key === "title") ? undefined : tamed(value);
    });
  const fitting = [written(false), written(true)].find(({ length }) => length <= MAX_SCHEMA_CHARS);
  return fitting ? JSON.parse(fitting) : { type: "object", properties: {}, additionalProperties: true };
}
