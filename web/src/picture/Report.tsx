// Shows a part of the report's page in a shadow root, where its styles and the app's cannot meet.

import { signal } from "@preact/signals";
import { type ComponentChild, h, type JSX, render } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { openText } from "../document";
import fitting from "./fitting.css?inline";
import { askStyles } from "./requests";

interface ReportProps {
  /** Rules to lay over the report's own. */
  styles?: string;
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

/** The report's stylesheet never changes, so the first drawing fetches it for all. */
const reportStyles = signal<string | null>(null);

async function fetchStyles(): Promise<void> {
  // The connection tells the user of a failure, and the next drawing tries again.
  reportStyles.value ??= await askStyles(openText.peek()).catch(() => reportStyles.peek());
}

export function Report({ styles = "", html, mark, onTap }: ReportProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const lastCurrent = useRef<Element | null | undefined>(undefined);
  const ownStyles: string | null = reportStyles.value;
  useEffect(() => void fetchStyles(), [html]);
  useLayoutEffect(() => {
    if (!host.current || ownStyles === null) {
      return;
    }
    const template: HTMLTemplateElement = document.createElement("template");
    template.innerHTML = html;
    mark?.(template.content);
    const onClick = (event: MouseEvent): void => onTap?.(event.target as Element, event);
    // The styles come last, so that they stand over any that a drawing brings with it. On paper
    // there is no panel to fit, and the report keeps its own layout.
    const content = [
      h("div", { onClick }, Array.from(template.content.childNodes, describe)),
      <style key="styles">{`${ownStyles} @media screen { ${fitting} } ${styles}`}</style>,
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
