import type { Point } from '@minado/core';
import type { Locale } from '../../../ui/labels.js';
import { en } from './locales/en.js';
import { ptBR } from './locales/pt-BR.js';
import type { DiagramCells } from './readDiagram.js';

/** The words of a diagram's description, which only screen readers get. */
export interface DiagramLabels {
  size(columns: number, rows: number): string;
  /** Rows count from 1. `cells` is the list of their names. */
  row(row: number, cells: string): string;
  highlighted(cell: string): string;
  covered: string;
  flag: string;
  question: string;
  mine: string;
  empty: string;
  missing: string;
}

export const LABELS: Readonly<Record<Locale, DiagramLabels>> = { en, 'pt-BR': ptBR };

export function describeDiagram(
  words: DiagramLabels,
  cells: DiagramCells,
  highlights: readonly Point[],
): string {
  const rows = cells.map((row, y) => {
    const names = row.map((state, x) => {
      const key = state === 0 ? 'empty' : (state ?? 'missing');
      const name = typeof key === 'number' ? String(key) : words[key as 'covered'];
      return highlights.some((cell) => cell.x === x && cell.y === y)
        ? words.highlighted(name)
        : name;
    });
    return words.row(y + 1, names.join(', '));
  });
  return [words.size(cells[0]?.length ?? 0, cells.length), ...rows].join(' ');
}
