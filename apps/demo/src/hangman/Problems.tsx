import type { Problem } from '@minado/core/hangman';
import type { ReactElement } from 'react';
import { useHangmanText } from './useHangmanText.js';
import { usePaging } from './usePaging.js';

/** A file's bad lines, each with its number and its reason in the player's language. */
export function Problems({ problems }: { problems: readonly Problem[] }): ReactElement | null {
  const { problems: text, reasons } = useHangmanText();
  const { shown, more } = usePaging(problems);
  if (problems.length === 0) return null;
  return (
    <>
      <div className="well hangman-table">
        <table>
          <caption>{text.heading(problems.length)}</caption>
          <thead>
            <tr>
              <th className="number">{text.line}</th>
              <th>{text.text}</th>
              <th>{text.reason}</th>
            </tr>
          </thead>
          <tbody>
            {shown.map((problem) => (
              <tr key={problem.line}>
                <td className="number">{problem.line}</td>
                <td className="hangman-quote">{problem.text}</td>
                <td>{reasons[problem.code]}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {more}
    </>
  );
}
