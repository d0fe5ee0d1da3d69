import { parsePlayerName } from '@minado/core';
import type { Context } from 'hono';
import * as v from 'valibot';
import { ApiError } from './errors.js';

const LONGEST_REASON = 300;

export function parseRequest<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const problem = issue.input === undefined ? 'It is missing.' : issue.message;
  const reason = `${v.getDotPath(issue) ?? 'The request'}: ${problem}`;
  throw new ApiError('invalid-request', reason.slice(0, LONGEST_REASON));
}

export async function readJson(context: Context): Promise<unknown> {
  const text = await context.req.text().catch(() => '');
  try {
    return JSON.parse(text);
  } catch {
    throw new ApiError('invalid-request', 'The body must be JSON.');
  }
}

export function nameOf(text: string): string {
  try {
    return parsePlayerName(text);
  } catch (error) {
    throw new ApiError('invalid-name', (error as Error).message);
  }
}

/** A whole number in a path or a query. */
export function numberText(min: number, max: number): v.GenericSchema<string, number> {
  return v.pipe(v.string(), v.digits(), v.toNumber(), v.minValue(min), v.maxValue(max));
}

/** Whether a request comes from one of this server's own pages, or from no page at all. */
export function isOwnOrigin(headers: Readonly<Record<string, unknown>>): boolean {
  if (headers.origin === undefined || headers['sec-fetch-site'] === 'same-origin') return true;
  const host = String(headers.origin).replace(/^https?:\/\//, '');
  return host === headers.host || host === headers['x-forwarded-host'];
}
