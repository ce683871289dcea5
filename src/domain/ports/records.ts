import type { Incident, IncidentFile } from "../incident.ts";
import type { Note } from "../note.ts";
import type { Scope } from "../scope.ts";

/** All that one thread may learn of others. What is outside the scope does not exist. */
export interface Records {
  openIncidents(scope: Scope): Promise<Incident[]>;
  incident(scope: Scope, id: string): Promise<IncidentFile | undefined>;
  /** The incidents in which this was diagnosed, newest first. */
  alike(scope: Scope, fingerprint: string): Promise<IncidentFile[]>;
  notes(scope: Scope): Promise<Note[]>;
}
