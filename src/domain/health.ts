import { z } from "zod";
import type { Incident } from "./incident.ts";

/** Something that a health check has found. */
export const Ailment = z.object({
  fingerprint: z.string(),
  /** The part of the check that found it, and that alone can find it gone. */
  source: z.enum(["sweep", "slo", "logs", "model"]),
  severity: z.enum(["critical", "warning"]),
  cluster: z.string(),
  namespace: z.string(),
  kind: z.string(),
  name: z.string(),
  summary: z.string(),
  /** What was unreadable when it was found, and so is not needed to see it. */
  blindSpots: z.array(z.string()),
  sinceMs: z.number(),
  /** The latest check could not see it. */
  isUnseen: z.boolean().optional(),
});
export type Ailment = z.infer<typeof Ailment>;

export interface HealthChange {
  fresh: Ailment[];
  stillOpen: Ailment[];
  resolved: Ailment[];
}

export interface Report extends HealthChange {
  sinceMs: number;
  untilMs: number;
  cameAndWent: Ailment[];
  alerts: { title: string; firings: number; isFiring: boolean }[];
  actions: { title: string; atMs: number; status: string; approvedBy: string[] }[];
  incidents: Incident[];
  gaps: string[];
  /** False where only the present could be read. */
  hasPast: boolean;
}
