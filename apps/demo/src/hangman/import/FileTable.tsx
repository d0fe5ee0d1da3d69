import type { WordTable } from '@minado/core/hangman';
import type { ReactElement } from 'react';
import { type Column, Table } from '../../shell/Table.js';
import { useHangmanText } from '../locales/en.js';
import { MOST_COLUMNS, type Row } from './questions.js';

const ROWS_SHOWN = 5;
const LONGEST_CELL = 40;

export const shortened = (cell: string): string =>
  cell.length > LONGEST_CELL ? `${cell.slice(0, LONGEST_CELL)}…` : cell;

/** The start of the file, as its own cells. */
export function FileTable({ table }: { table: WordTable }): ReactElement {
  const { ask: text, problems } = useHangmanText();
  const rows = table.rows.slice(0, ROWS_SHOWN);
  const width = Math.min(MOST_COLUMNS, Math.max(...rows.map(({ cells }) => cells.length)));
  const columnAt = (index: number): Column<Row> => [
    text.column(index + 1),
    ({ cells }) => <bdi translate="no">{shortened(cells[index] ?? '')}</bdi>,
  ];
  return (
    <div className="hangman-file">
      <Table
        rows={rows}
        isCurrent={({ line }) => line === table.header}
        columns={[
          [problems.line, ({ line }) => line, 'number'],
          ...Array.from({ length: width }, (_, index) => columnAt(index)),
        ]}
      />
    </div>
  );
}
