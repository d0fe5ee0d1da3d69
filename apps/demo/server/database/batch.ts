import { isDuplicate } from './faults.js';

/** SQLite takes at most 32,766 values in a statement. */
const MAX_BATCH = 500;

/**
 * Writes the rows that arrive in one turn of the event loop together, so that they share one wait
 * for the disk. If one is a duplicate, each is written alone, so that only that one fails.
 */
export function batched<Row>(
  write: (rows: Row[]) => Promise<unknown>,
): (row: Row) => Promise<void> {
  let open: { rows: Row[]; written: Promise<unknown> } | undefined;

  return async (row) => {
    if (!open || open.rows.length >= MAX_BATCH) {
      const rows: Row[] = [];
      const written = new Promise(setImmediate).then(() => {
        if (open?.rows === rows) open = undefined;
        return write(rows);
      });
      open = { rows, written };
    }
    const { rows, written } = open;
    rows.push(row);
    await written.catch((error) =>
      rows.length > 1 && isDuplicate(error) ? write([row]) : Promise.reject(error),
    );
  };
}
