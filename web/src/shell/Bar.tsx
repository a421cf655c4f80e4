import type { ComponentChildren, JSX } from "preact";
import { IconButton } from "../controls/Icon";
import { goHome } from "./navigation";
import { useScreenHeading } from "./useScreenHeading";

interface Props {
  title: string;
  children?: ComponentChildren;
}

/** The top of every screen but the first: the way back, a title, and the screen's own tools. */
export function Bar({ title, children }: Props): JSX.Element {
  const heading = useScreenHeading(`${title} – scoresheet`);
  return (
    <header class="shell-bar">
      <IconButton icon="Back" label="Back" onClick={goHome} />
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      {children}
    </header>
  );
}
