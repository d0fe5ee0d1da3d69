import { type ErrorCode, invalid, quote } from './errors.js';

export function checkWholeNumber(
  code: ErrorCode,
  name: string,
  value: unknown,
  min: number,
  max: number,
): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) {
    return value;
  }
  throw invalid(code, name, `a whole number from ${min} to ${max}`, value);
}

export function checkChoice<T>(name: string, value: T, choices: readonly T[]): T {
  if (choices.includes(value)) return value;
  throw invalid('invalid-option', name, `one of ${choices.map(quote).join(', ')}`, value);
}

export function checkFunction<T>(name: string, value: T): T {
  if (typeof value === 'function') return value;
  throw invalid('invalid-option', name, 'a function', value);
}

export function checkOptions<T>(options: T, example: string): T {
  if (typeof options === 'object' && options && !Array.isArray(options)) return options;
  throw invalid('invalid-option', 'options', `an object such as ${example}`, options);
}
