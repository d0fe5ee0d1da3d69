import { checkWholeNumber } from '../../common/checks.js';
import { invalid } from '../../common/errors.js';
import type { Neighbourhood, Topology } from './graph.js';

const MOST_NEIGHBOURS = 8;
/** With this reach, a byte still tells apart every kind of place on a board. */
const LONGEST_STEP = 7;

/** Returns a frozen copy. On a torus, no two steps may meet round the back. */
export function checkNeighbourhood(
  steps: Neighbourhood | undefined,
  topology: Topology,
  { width, height }: { width: number; height: number },
): Neighbourhood | undefined {
  if (steps === undefined) return undefined;
  const refuse = (allowed: string, value: unknown, name = 'neighbourhood'): never => {
    throw invalid('invalid-option', name, allowed, value);
  };
  if (topology === 'hex') refuse('"square" or "torus"', topology, 'With a neighbourhood, topology');
  if (!Array.isArray(steps)) refuse('a list of [dx, dy]', steps);
  checkWholeNumber('invalid-option', 'neighbourhood.length', steps.length, 2, MOST_NEIGHBOURS);
  const names = steps.map(String);
  const copy = steps.map((step, i) => {
    const name = `neighbourhood[${i}]`;
    const [dx, dy] = [width, height].map((side, axis) => {
      const reach = Math.min(LONGEST_STEP, topology === 'torus' ? (side - 1) >> 1 : Infinity);
      return checkWholeNumber('invalid-option', `${name}[${axis}]`, step?.[axis], -reach, reach);
    }) as [number, number];
    if (!(dx || dy) || names.indexOf(`${dx},${dy}`) !== i || !names.includes(`${-dx},${-dy}`))
      refuse('a step that is listed once, and whose opposite is too', names[i], name);
    return Object.freeze([dx, dy] as const);
  });
  return Object.freeze(copy);
}
