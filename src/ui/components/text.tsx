import { options, toChildArray, type ComponentChild, type ComponentChildren, type JSX } from "preact";

/** Text that a player has typed. A browser does not translate it, and it cannot reorder the words around it. */
export function Typed({ children }: { children: string }): JSX.Element {
  return <bdi translate={false}>{children}</bdi>;
}

/** A sentence of the catalogue, with elements in the places of its parameters. */
export function fill(sentence: (...values: string[]) => string, ...parts: ComponentChild[]): ComponentChild[] {
  const pieces = sentence(...parts.map((_, index) => `\0${index}\0`)).split("\0");
  return pieces.map((piece, at) => (at % 2 ? parts[Number(piece)] : piece && <span>{piece}</span>));
}

/**
 * A browser that translates the page replaces its text nodes, and Preact would go on updating the old ones. So an
 * element that holds only text is given it as `textContent`, which replaces whatever is there.
 */
export function keepTextLiveUnderTranslation(): void {
  const { vnode: next } = options;
  options.vnode = (node) => {
    const props = node.props as { children?: ComponentChildren; textContent?: string };
    const children = typeof node.type === "string" ? toChildArray(props.children) : [];
    if (children.length > 0 && children.every((child) => typeof child !== "object")) {
      props.textContent = children.join("");
      props.children = undefined;
    }
    next?.(node);
  };
}
