/** The date where the user is, as in `2026-03-06`. */
export function today(): string {
  const now = new Date();
  const atMidnight = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
  return atMidnight.toISOString().slice(0, 10);
}
