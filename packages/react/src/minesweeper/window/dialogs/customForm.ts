import type { Neighbourhood, Topology } from '@minado/core';
import type { CustomBoard } from '../settings.js';

export const MEASURES = ['width', 'height', 'mines', 'lives'] as const;
export type Measure = (typeof MEASURES)[number];

const MAX_SIDE = 1000;
const MOST_LIVES = 99;

// biome-ignore format: each step beside its opposite
export const NEIGHBOURHOODS: Readonly<Record<'touching' | 'cross' | 'knight', Neighbourhood | undefined>> = {
  touching: undefined,
  cross: [[1, 0], [-1, 0], [0, 1], [0, -1]],
  knight: [[1, 2], [-1, -2], [2, 1], [-2, -1], [1, -2], [-1, 2], [2, -1], [-2, 1]],
};

export interface Form extends Record<Measure, string> {
  topology: Topology;
  neighbourhood: Neighbourhood | undefined;
  forgiving: boolean;
}

export function formOf({
  topology,
  neighbourhood,
  forgiving = false,
  ...board
}: CustomBoard): Form {
  const [width = '', height = '', mines = '', lives = ''] = MEASURES.map(
    (each) => `${board[each] ?? 1}`,
  );
  return { width, height, mines, lives, topology, neighbourhood, forgiving };
}

/** Hexagons have their six neighbours, whatever was picked before. */
export const stepsOf = (form: Form): Neighbourhood | undefined =>
  form.topology === 'hex' ? undefined : form.neighbourhood;

export function nameOf(steps: Neighbourhood | undefined): keyof typeof NEIGHBOURHOODS | 'own' {
  const sorted = (each: Neighbourhood | undefined): string => `${each?.map(String).sort()}`;
  const names = Object.keys(NEIGHBOURHOODS) as (keyof typeof NEIGHBOURHOODS)[];
  return names.find((name) => sorted(NEIGHBOURHOODS[name]) === sorted(steps)) ?? 'own';
}

/** The engine's limits, restated so that a mistake can be explained in the player's language. */
export function rangeOf(measure: Measure, form: Form): [min: number, max: number] {
  if (measure === 'lives') return [1, MOST_LIVES];
  if (measure === 'mines') return [0, Number(form.width) * Number(form.height) - 1];
  const reach = Math.max(1, ...(stepsOf(form) ?? []).flat());
  return [form.topology === 'torus' ? 2 * reach + 1 : 1, MAX_SIDE];
}

export function isValid(measure: Measure, form: Form): boolean {
  const [min, max] = rangeOf(measure, form);
  const value = Number(form[measure]);
  return /^\s*\d+\s*$/.test(form[measure]) && value >= min && value <= max;
}

/** A rule that is as in the classic game is left out. */
export function boardOfForm(form: Form): CustomBoard {
  const [width = 0, height = 0, mines = 0, lives = 1] = MEASURES.map((each) => Number(form[each]));
  const neighbourhood = stepsOf(form);
  return {
    ...{ width, height, mines, topology: form.topology },
    ...(neighbourhood && { neighbourhood }),
    ...(lives > 1 && { lives }),
    ...(form.forgiving && { forgiving: true }),
  };
}
