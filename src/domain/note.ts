import { z } from "zod";
import { Actor, ThreadRef } from "./thread.ts";

export const MAX_FACT_CHARS = 300;

/** A fact that an approver has accepted for later threads. */
export const Note = z.object({
  number: z.number(),
  text: z.string(),
  /** The scope of the channel that it came from. */
  places: z.array(z.string()),
  keptBy: Actor,
  keptAtMs: z.number(),
});
export type Note = z.infer<typeof Note>;

export const NoteRequest = z.object({
  id: z.string(),
  thread: ThreadRef,
  text: z.string(),
  /** Undefined for the model's suggestion. */
  askedBy: Actor.optional(),
  approvers: z.array(z.string()),
  /** Only a note that was kept has a number. */
  decision: z.object({ by: Actor, number: z.number().optional() }).optional(),
});
export type NoteRequest = z.infer<typeof NoteRequest>;
