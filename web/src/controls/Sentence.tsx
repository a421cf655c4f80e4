import type { JSX } from "preact";

/** A message of the library's, with what it quotes between backticks set as code. */
export function Sentence({ text }: { text: string }): JSX.Element {
  // Splitting at a pattern with a group leaves the quoted parts at the odd places.
  const parts: string[] = text.split(/`([^`\n]+)`/);
  return (
    <span class="sentence">
      {parts.map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part))}
    </span>
  );
}
