import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/**
 * Titles the page, and gives a reference for the screen's heading. The control that led here is
 * gone, so the heading takes the focus unless something on the new screen has asked for it.
 */
export function useScreenHeading(pageTitle: string): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = pageTitle;
  }, [pageTitle]);
  useEffect(() => {
    if (document.activeElement === document.body) {
      heading.current?.focus();
    }
  }, []);
  return heading;
}
