export interface Section {
  /** `slug#anchor`, or the slug alone for what stands before the first subheading. */
  ref: string;
  heading: string;
  /** The number of its heading's hash signs. */
  depth: number;
  text: string;
}

export interface Runbook {
  slug: string;
  title: string;
  isBundled: boolean;
  sections: Section[];
}

export interface Mention {
  runbook: Runbook;
  /** The slug, with the section where one was meant. */
  ref: string;
}

export interface Skill {
  name: string;
  description: string;
  text: string;
}

export interface Hit {
  runbook: Runbook;
  section: Section;
  /** The share of the query's words that it holds, from 0 to 1. */
  coverage: number;
}

/** What the operator has written down, and what comes with Belay. It is the same for every channel. */
export interface Library {
  runbooks(): Runbook[];
  /** Only ever from those that were loaded: a slug is never made into a path. */
  runbook(slug: string): Runbook | undefined;
  /** Best first. */
  search(query: string): Promise<Hit[]>;
  /** The runbook that an alert's name or address in this text leads to. */
  mentionedIn(text: string): Mention | undefined;
  skills: Skill[];
  environment?: string;
}
