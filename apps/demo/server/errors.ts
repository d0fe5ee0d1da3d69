import type { ContentfulStatusCode } from 'hono/utils/http-status';

const STATUS_OF_CODE = {
  'invalid-request': 400,
  'invalid-name': 400,
  'name-blocked': 403,
  'not-yours': 403,
  'wrong-origin': 403,
  'room-locked': 403,
  removed: 403,
  'not-found': 404,
  'unknown-room': 404,
  'no-result': 404,
  'already-published': 409,
  'name-taken': 409,
  'room-full': 409,
  'too-few-players': 409,
  'not-playing': 409,
  'too-many-rooms': 409,
  'room-expired': 410,
  'room-closed': 410,
  'entry-removed': 410,
  'too-large': 413,
  'not-a-win': 422,
  'held-back': 422,
  'too-many-requests': 429,
  'server-error': 500,
  'database-unavailable': 503,
} as const satisfies Record<string, ContentfulStatusCode>;

/** A refusal, with a code for programs and a reason for people. */
export class ApiError extends Error {
  readonly code: keyof typeof STATUS_OF_CODE;
  readonly status: ContentfulStatusCode;

  /** More fields for the answer. */
  readonly details: object;

  constructor(code: keyof typeof STATUS_OF_CODE, reason: string, details: object = {}) {
    super(reason);
    this.code = code;
    this.details = details;
    this.status = STATUS_OF_CODE[code];
  }
}
