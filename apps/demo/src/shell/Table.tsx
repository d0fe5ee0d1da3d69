import { type ReactElement, type ReactNode, useState } from 'react';
import { useCommonText } from '../common/locales/en.js';
import { Button } from './Button.js';

/** A `roomy` column is left out on a phone. */
export type Column<Row> = readonly [
  name: ReactNode,
  cell: (row: Row, index: number) => ReactNode,
  style?: 'number' | 'roomy' | 'number roomy' | 'free-text',
];

interface Paging {
  /** Counted from 1. */
  page: number;
  hasMore: boolean;
  onChange(page: number): void;
}

interface TableProps<Row> {
  rows: readonly Row[];
  columns: readonly Column<Row>[];
  caption?: string;
  isCurrent?(row: Row): boolean;
  /** For rows that come a page at a time. Without it, the table makes its own pages. */
  paging?: Paging;
}

const PAGE_SIZE = 10;

function Pager({ page, hasMore, onChange }: Paging): ReactElement | null {
  const { pager: text } = useCommonText();
  if (page === 1 && !hasMore) return null;
  // Not `disabled`, which would drop the focus at either end.
  const button = (label: string, step: number, canGo: boolean): ReactElement => (
    <Button aria-disabled={!canGo} onClick={() => canGo && onChange(page + step)}>
      {label}
    </Button>
  );
  return (
    <div className="row centred">
      {button(text.previous, -1, page > 1)}
      <span role="status">{text.page(page)}</span>
      {button(text.next, 1, hasMore)}
    </div>
  );
}

export function Table<Row>({
  rows,
  columns,
  caption,
  isCurrent,
  paging,
}: TableProps<Row>): ReactElement {
  const pageOf = (index: number): number => Math.floor(Math.max(0, index) / PAGE_SIZE) + 1;
  const [wanted, onChange] = useState(() => pageOf(isCurrent ? rows.findIndex(isCurrent) : 0));
  const page = Math.min(wanted, pageOf(rows.length - 1));
  const [from, to] = paging ? [0, rows.length] : [(page - 1) * PAGE_SIZE, page * PAGE_SIZE];

  return (
    <>
      <div className="well">
        <table>
          {caption && <caption>{caption}</caption>}
          <thead>
            <tr>
              {columns.map(([name, , style], column) => (
                <th key={column} className={style}>
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(from, to).map((row, place) => (
              <tr key={from + place} aria-current={isCurrent?.(row) || undefined}>
                {columns.map(([, cell, style], column) => (
                  <td key={column} className={style}>
                    {cell(row, from + place)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Pager {...(paging ?? { page, hasMore: to < rows.length, onChange })} />
    </>
  );
}
