import type { Problem } from '@minado/core/hangman';
import type { ReactElement, ReactNode } from 'react';
import { type Column, Table } from '../../shell/Table.js';
import { useHangmanText } from '../locales/en.js';

interface ProblemsProps {
  problems: readonly Problem[];
  /** A button to put each one right. */
  remedy?(problem: Problem): ReactNode;
}

/** A file's bad lines, each with its number and its reason in the player's language. */
export function Problems({ problems, remedy }: ProblemsProps): ReactElement | null {
  const { problems: text, reasons, review } = useHangmanText();
  if (problems.length === 0) return null;
  const columns: Column<Problem>[] = [
    [text.line, (problem) => problem.line, 'number'],
    [text.text, (problem) => <bdi translate="no">{problem.text}</bdi>, 'free-text'],
    [text.reason, (problem) => reasons[problem.code]],
  ];
  if (remedy) columns.push([review.change, remedy, 'number']);
  return <Table rows={problems} caption={text.heading(problems.length)} columns={columns} />;
}
