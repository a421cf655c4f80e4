import type { JSX } from "preact";

/** Each icon is one stroked path on a grid of 24 by 24. */
const PATHS = {
  AddPerson: "M9 4.5a3.5 3.5 0 1 0 .01 0M2.5 20a6.5 5.5 0 0 1 13 0M19 7v7M15.5 10.5h7",
  Back: "M15 5l-7 7 7 7",
  Close: "M6 6l12 12M18 6L6 18",
  Delete: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13",
  Download: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19.5h14",
  Forward: "M9 5l7 7-7 7",
  Lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  Picture: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  Problems: "M12 4l9 16H3zM12 10.5v4M12 17.2v.1",
  Rules: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  Score: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  Text: "M5 6h14M5 10h10M5 14h14M5 18h7",
  Undo: "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  /** The button is then only dimmed, since one that is really disabled drops the keyboard's focus. */
  isDisabled?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, isDisabled, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      aria-disabled={isDisabled}
      title={label}
      onClick={isDisabled ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
