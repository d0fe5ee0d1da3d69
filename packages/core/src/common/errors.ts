/** What went wrong, for programs to branch on. Later releases may add codes. */
export type ErrorCode =
  | 'invalid-option'
  | 'invalid-size'
  | 'invalid-mines'
  | 'invalid-layout'
  | 'invalid-cell'
  | 'deal-failed'
  | 'invalid-position'
  | 'impossible-position'
  | 'no-guess-failed'
  | 'invalid-save'
  | 'newer-version'
  | 'invalid-file'
  | 'unknown-file'
  | 'unknown-encoding'
  | 'ambiguous-columns'
  | 'too-large'
  | 'cannot-export'
  | 'invalid-name'
  | 'invalid-guess';

/** The one error that Minado throws. Its message names the bad value and what is allowed. */
export class MinadoError extends Error {
  override readonly name = 'MinadoError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
    // So that the `error` of a state keeps its message in JSON.
    Object.defineProperty(this, 'message', { enumerable: true });
  }
}

const LONGEST_QUOTE = 40;

/** A value as an error message quotes it: short, and with `"9"` told apart from `9`. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(
      value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value,
    );
  }
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'an array';
  return typeof value === 'object' && value ? 'an object' : String(value);
}

export function invalid(
  code: ErrorCode,
  name: string,
  allowed: string,
  value: unknown,
): MinadoError {
  return new MinadoError(code, `${name} must be ${allowed}, but got ${quote(value)}.`);
}
