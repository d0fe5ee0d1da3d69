import { type ParsedScores, parseScores } from '@minado/core/hangman';
import { type ReactElement, useState } from 'react';
import { useHangmanText } from '../locales/en.js';
import { importScores } from '../scores.js';
import { EncodingQuestion } from './EncodingQuestion.js';
import { browserLanguage } from './languages.js';
import { type Contents, type Failure, failureOf, openFile } from './openFile.js';
import { Problems } from './Problems.js';
import { isEncodingUnknown } from './questions.js';

/** How an import stands: it failed, it waits for the encoding of its bytes, or it is done. */
export type ScoresReport =
  | { failure: Failure }
  | { bytes: Uint8Array }
  | { added: number; known: number; problems: ParsedScores['problems'] };

async function importSheets(sheets: Contents[], encoding?: string): Promise<ScoresReport> {
  try {
    const parsed = sheets.map((contents) => parseScores(contents, { encoding }));
    const scores = parsed.flatMap((sheet) => sheet.scores);
    const added = await importScores(scores);
    const problems = parsed.flatMap((sheet) => sheet.problems);
    return { added, known: scores.length - added, problems };
  } catch (error) {
    return isEncodingUnknown(error)
      ? { bytes: sheets[0] as Uint8Array }
      : { failure: failureOf(error) };
  }
}

export const importScoresFile = (file: File): Promise<ScoresReport> =>
  openFile(file).then(
    ({ sheets }) => importSheets(sheets.map(({ contents }) => contents)),
    (error: unknown) => ({ failure: failureOf(error) }),
  );

interface ScoresImportProps {
  report: ScoresReport | undefined;
  onReport(report: ScoresReport | Promise<ScoresReport> | undefined): void;
}

export function ScoresImport({ report, onReport }: ScoresImportProps): ReactElement {
  const text = useHangmanText();
  const [language, onLanguage] = useState(browserLanguage);
  const done = report && 'added' in report ? report : undefined;
  return (
    <>
      <p role="status" className="hangman-news">
        {done && text.table.imported(done.added, done.known)}
      </p>
      {done && <Problems problems={done.problems} />}
      {report && 'failure' in report && <p role="alert">{text.failures[report.failure]}</p>}
      {report && 'bytes' in report && (
        <EncodingQuestion
          bytes={report.bytes}
          {...{ language, onLanguage }}
          onAnswer={(encoding) => {
            onReport(undefined);
            onReport(importSheets([report.bytes], encoding));
          }}
          onBack={() => onReport(undefined)}
        />
      )}
    </>
  );
}
