// Shows a part of the report's page in a shadow root, where its styles and the app's cannot meet.

import { type ComponentChild, h, type JSX, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import fitting from "./fitting.css?inline";

interface ReportProps {
  styles: string;
  /** Markup from the library, which has escaped the user's text. */
  html: string;
  /** Marks the markup before it is shown. */
  mark?: (markup: DocumentFragment) => void;
  onTap?: (target: Element, event: MouseEvent) => void;
}

/**
 * Turns markup into Preact's own form, so that a new drawing changes only what differs from the
 * last. That is why nothing flickers, and why whatever has been scrolled stays where it is.
 */
function describe(node: Node): ComponentChild {
  if (!(node instanceof Element)) {
    return node.textContent;
  }
  const attributes = Array.from(node.attributes, ({ name, value }) => [name, value]);
  return h(node.localName, Object.fromEntries(attributes), Array.from(node.childNodes, describe));
}

export function Report({ styles, html, mark, onTap }: ReportProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const lastCurrent = useRef<Element | null | undefined>(undefined);
  useLayoutEffect(() => {
    if (!host.current) {
      return;
    }
    const template: HTMLTemplateElement = document.createElement("template");
    template.innerHTML = html;
    mark?.(template.content);
    const onClick = (event: MouseEvent): void => onTap?.(event.target as Element, event);
    const content = [
      <style key="styles">{styles + fitting}</style>,
      h("div", { onClick }, Array.from(template.content.childNodes, describe)),
    ];
    const root: ShadowRoot = host.current.shadowRoot ?? host.current.attachShadow({ mode: "open" });
    render(content, root);

    // The picture opens at its top, and after that scrolls only to follow the cursor to another row.
    const current: Element | null = root.querySelector("[aria-current]");
    if (lastCurrent.current !== undefined && lastCurrent.current !== current) {
      current?.scrollIntoView({ block: "nearest" });
    }
    lastCurrent.current = current;
  });
  return <div class="picture-report" ref={host} />;
}
