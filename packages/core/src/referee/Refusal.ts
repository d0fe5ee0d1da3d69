const STATUS_OF_CODE: Readonly<Record<string, number>> = {
  'invalid-request': 400,
  'wrong-version': 400,
  'unknown-game': 404,
  'too-large': 413,
  'too-many-requests': 429,
  unavailable: 503,
};

/** Throw one from `begin` to refuse a game. The player is shown its `reason`, and a program can read its `code`. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: string;

  /** With the code `unavailable` or `too-many-requests`, the player's browser tries again. */
  constructor(reason: string, code = 'refused') {
    super(reason);
    this.code = code;
  }
}

export const statusOf = ({ code }: Refusal): number =>
  Object.hasOwn(STATUS_OF_CODE, code) ? STATUS_OF_CODE[code]! : 403;
