import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { call } from "../engine/connection";

const isEngineLoading = signal(true);

/** Fetches the engine while the user is still on the first screen. */
export async function loadEngine(): Promise<void> {
  // The connection itself tells the user of a failure, and tries again at the next request.
  await Promise.allSettled([call(async () => {})]);
  isEngineLoading.value = false;
}

export function Loading(): JSX.Element {
  return (
    <p class="shell-notice shell-loading soft" role="status">
      Loading…
    </p>
  );
}

/** Holds back a part that would be blank without the engine. */
export function AfterEngine({ children }: { children: ComponentChildren }): ComponentChildren {
  return isEngineLoading.value ? <Loading /> : children;
}
