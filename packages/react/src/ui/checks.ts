import { MinadoError } from '@minado/core';

export function invalidProp(name: string, allowed: string, value: unknown): MinadoError {
  const quoted = typeof value === 'number' ? value : JSON.stringify(value);
  return new MinadoError('invalid-option', `${name} must be ${allowed}, but got ${quoted}.`);
}

export function checkChoice(prop: string, choices: readonly string[], value: string): void {
  if (!choices.includes(value)) throw invalidProp(prop, `one of "${choices.join('", "')}"`, value);
}

/** The entry of `table` that a prop names. */
export function lookUp<T>(prop: string, table: Readonly<Record<string, T>>, key: string): T {
  checkChoice(prop, Object.keys(table), key);
  return table[key] as T;
}

/** Drops `undefined` entries, which would hide the defaults that an object is spread over. */
export function defined<T extends object>(
  overrides: T,
): { [K in keyof T]?: Exclude<T[K], undefined> } {
  const entries = Object.entries(overrides).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as { [K in keyof T]?: Exclude<T[K], undefined> };
}

/** The props that have these names, and the others. */
export function split<Props extends object, Name extends PropertyKey>(
  props: Props,
  names: readonly Name[],
): [Pick<Props, Name & keyof Props>, Omit<Props, Name>] {
  const part = (isNamed: boolean): never =>
    Object.fromEntries(
      Object.entries(props).filter(([name]) => names.includes(name as Name) === isNamed),
    ) as never;
  return [part(true), part(false)];
}
