const isData = (value: unknown): value is Record<string, unknown> =>
  Array.isArray(value) || (value as object | undefined)?.constructor === Object;

/** Compares arrays and plain objects by what they hold, and anything else by identity. */
export function isEqual(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (!isData(a) || !isData(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => key in b && isEqual(a[key], b[key]))
  );
}
