import { readWordTable, type WordTable } from '@minado/core/hangman';
import { type ReactElement, useMemo } from 'react';
import { type Text, useHangmanText } from '../locales/en.js';
import { Ask, type Option } from './Ask.js';
import { FileTable, shortened } from './FileTable.js';
import type { Contents } from './openFile.js';
import { type Answers, bodyOf, type Question } from './questions.js';

const SAMPLE_CELLS = 3;
const NUMBER_MEANINGS = ['frequency', 'level', 'ignore'] as const;

interface Asking {
  question: Question;
  table: WordTable;
  contents: Contents;
  answers: Answers;
}

/** The question in words, and each answer with what it would add to the answers so far. */
function put(
  { question, table, contents, answers }: Asking,
  text: Text['ask'],
): [string, (Omit<Option<unknown>, 'value'> & { adds: Answers })[]] {
  const asCells = (cells: readonly string[] = []): string =>
    cells
      .filter(Boolean)
      .slice(0, 2 * SAMPLE_CELLS)
      .map((cell) => `[${shortened(cell)}]`)
      .join(' ');
  const cellsOn = (line: number): readonly string[] | undefined =>
    table.rows.find((row) => row.line === line)?.cells;
  const column = (index: number): { name: string; sample: string } => ({
    name: text.column(
      index + 1,
      table.header ? shortened(cellsOn(table.header)?.[index] ?? '') : '',
    ),
    sample: [...new Set(bodyOf(table).flatMap(({ cells }) => cells[index] || []))]
      .slice(0, SAMPLE_CELLS)
      .map(shortened)
      .join(', '),
  });

  switch (question.about) {
    case 'separator':
      return [
        text.separator,
        question.choices.map((separator) => {
          const { rows } = readWordTable(contents, { encoding: answers.encoding, separator });
          const row = rows.find(({ cells }) => cells.length > 1) ?? rows[0];
          const name = text.separators[separator] ?? `“${separator.trim()}”`;
          return { name, sample: asCells(row?.cells), adds: { separator } };
        }),
      ];
    case 'header':
      return [
        text.header,
        question.choices.map((header, place) => ({
          name:
            header === false ? text.noHeader : place === 0 ? text.isHeader : text.headerOn(header),
          sample: header === false ? undefined : asCells(cellsOn(header)),
          adds: { header },
        })),
      ];
    case 'words':
      return [
        text.words,
        question.choices.map((words) => ({
          ...(typeof words === 'number'
            ? column(words)
            : { name: words === 'all' && table.header ? text.allHeaded : text[words] }),
          adds: { words },
        })),
      ];
    case 'clue':
      return [
        text.clue,
        question.choices.map((clue) => ({
          ...(clue === 'none' ? { name: text.noClue } : column(clue)),
          adds: { clue },
        })),
      ];
    case 'number':
      return [
        `${text.number(question.column + 1)} (${column(question.column).sample})`,
        NUMBER_MEANINGS.map((meaning) => ({
          name: text.meanings[meaning],
          adds: { numbers: [...(answers.numbers ?? []), meaning] },
        })),
      ];
  }
}

interface TableQuestionProps extends Asking {
  onAnswer(added: Answers): void;
  onBack(): void;
}

/** A question about a table, below its first lines. */
export function TableQuestion(props: TableQuestionProps): ReactElement {
  const { question, table, contents, answers, onAnswer, onBack } = props;
  const { ask: text } = useHangmanText();
  const [wording, options] = useMemo(
    () => put({ question, table, contents, answers }, text),
    [question, table, contents, answers, text],
  );
  return (
    <>
      <FileTable table={table} />
      <Ask
        question={wording}
        options={options.map((option, value) => ({ ...option, value }))}
        onAnswer={(place) => onAnswer(options[place]?.adds ?? {})}
        onBack={onBack}
      />
    </>
  );
}
