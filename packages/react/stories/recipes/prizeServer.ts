import { MinadoError, type Point, presets } from '@minado/core';
import { verifyGame } from '@minado/core/replay';
import { dealNoGuess } from '@minado/core/solver';

// With more than one process, keep these in your database.
const deals = new Map<string, { layout: string[]; start: Point }>();

function deal({ start }: { start: Point }): Response {
  const id = crypto.randomUUID();
  const layout = dealNoGuess({ ...presets.beginner, start, seed: crypto.randomUUID() });
  deals.set(id, { layout, start });
  return Response.json({ layout, meta: { id } });
}

function claim({ id, save }: { id: string; save: string }): Response {
  const dealt = deals.get(id);
  if (!dealt) return new Response('There is no such deal.', { status: 404 });
  // A deal can be claimed only once.
  deals.delete(id);
  const { status, assisted } = verifyGame(save, dealt);
  if (status !== 'won' || assisted) return new Response('That is not a win.', { status: 403 });
  return Response.json({ coupon: `MINE-${crypto.randomUUID().slice(0, 6).toUpperCase()}` });
}

/** Answers `POST /prize/deal` and `POST /prize/claim`. */
export async function handlePrize(request: Request): Promise<Response> {
  const route = request.url.endsWith('/deal') ? deal : claim;
  try {
    return route({ ...(await request.json()) });
  } catch (error) {
    const isBadRequest = error instanceof MinadoError || error instanceof SyntaxError;
    if (isBadRequest) return new Response(error.message, { status: 400 });
    throw error;
  }
}
