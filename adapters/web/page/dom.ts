type Child = Node | string;

/** Strings become text nodes. Nothing on this page is ever parsed as HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

export function button(className: string, label: string, onClick: () => void): HTMLButtonElement {
  const node = element("button", className, label);
  node.type = "button";
  node.addEventListener("click", onClick);
  return node;
}

export function byId<T extends HTMLElement>(id: string, type: new () => T): T {
  const node = document.getElementById(id);
  if (!(node instanceof type)) throw new Error(`The page has no ${type.name} #${id}.`);
  return node;
}

export function clock(atMs: number, hasDate = false): HTMLTimeElement {
  const node = element(
    "time",
    "",
    new Date(atMs).toLocaleString([], {
      ...(hasDate && { day: "numeric", month: "short" }),
      hour: "2-digit",
      minute: "2-digit",
    }),
  );
  node.dateTime = new Date(atMs).toISOString();
  return node;
}
