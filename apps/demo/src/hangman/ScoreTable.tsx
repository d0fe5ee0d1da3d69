import type { ReactElement } from 'react';
import type { StoredScore } from '../stores/hangmanScores.js';
import { useHangmanText } from './useHangmanText.js';
import { usePaging } from './usePaging.js';

interface ScoreTableProps {
  scores: readonly StoredScore[];
  /** The row to mark. */
  latestId: string;
}

export function ScoreTable({ scores, latestId }: ScoreTableProps): ReactElement {
  const { table: text, level, levels } = useHangmanText();
  const { shown, more } = usePaging(scores);
  if (scores.length === 0) return <p className="well empty">{text.empty}</p>;
  return (
    <>
      <div className="well hangman-table">
        <table>
          <thead>
            <tr>
              <th className="number">{text.place}</th>
              <th>{text.player}</th>
              <th>{level}</th>
              <th>{text.words}</th>
              <th className="number">{text.points}</th>
            </tr>
          </thead>
          <tbody>
            {shown.map((score, i) => (
              <tr key={score.id} aria-current={score.id === latestId || undefined}>
                <td className="number">{i + 1}</td>
                <td className="player-name">
                  <bdi>{score.player || text.anonymous}</bdi>
                </td>
                <td>{levels[score.level]}</td>
                <td>
                  {score.words.length === 0 ? (
                    0
                  ) : (
                    <details>
                      <summary>{score.words.length}</summary>
                      <small className="hangman-quote">{score.words.join(', ')}</small>
                    </details>
                  )}
                </td>
                <td className="number">{score.points}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {more}
    </>
  );
}
