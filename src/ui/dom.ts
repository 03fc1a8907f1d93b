import { timeOf } from "../input/time";

/** An element of index.html. */
export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** Makes an element. Strings among its children stay text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function onClick(id: string, act: (time: number) => void): void {
  byId(id).addEventListener("click", (event) => act(timeOf(event)));
}

/** A line through some points, in a picture that CSS stretches over its parent. */
export function polyline(viewBox: string, points: readonly (readonly [number, number])[]): SVGElement {
  const [picture, line] = ["svg", "polyline"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  ) as [SVGElement, SVGElement];
  picture.setAttribute("viewBox", viewBox);
  picture.setAttribute("preserveAspectRatio", "none");
  picture.setAttribute("aria-hidden", "true");
  line.setAttribute("points", points.join(" "));
  picture.append(line);
  return picture;
}
