import type { ComponentChildren, JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";

/** Stands in for a part of the app that could not be shown. */
export function Failure({ error }: { error: unknown }): JSX.Element {
  return (
    <div class="shell-notice" role="alert">
      <h2>This could not be shown</h2>
      <p>Your saved games have not been touched.</p>
      <p class="soft">{String(error)}</p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        Reload
      </button>
    </div>
  );
}

/** Keeps a failure inside one panel, so that the text can still be read and downloaded. */
export function Contained({ children }: { children: ComponentChildren }): ComponentChildren {
  const [error] = useErrorBoundary();
  return error ? <Failure error={error} /> : children;
}
