/** The items of each list that the database has not taken yet. */
export const waiting: Map<string, unknown>[] = [];

export const hasUnsavedItems = (): boolean => waiting.some(({ size }) => size > 0);

let hasAskedToPersist = false;

/** Without this, a browser may delete everything when it is short of room, or after a week away. */
export function askToPersist(): void {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}
