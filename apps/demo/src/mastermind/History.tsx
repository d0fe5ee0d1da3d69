import { type ReactElement, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { Choice } from '../desktop/Choice.js';
import {
  MASTERMIND_LEVELS,
  mastermindMatches,
  type StoredMatch,
} from '../stores/mastermindMatches.js';
import { useLocale, useText } from '../text/useText.js';
import { DownloadButton, matchesAt } from './DownloadButton.js';
import { useMastermindText } from './text.js';

const ROWS_AT_A_TIME = 50;

export function History({ level }: { level: StoredMatch['level'] }): ReactElement {
  const text = useMastermindText();
  const { loading } = useText();
  const [, navigate] = useLocation();
  const stored = mastermindMatches.useItems();
  const matches = matchesAt(level, stored ?? []).reverse();

  return (
    <>
      <div className="mastermind-choice">
        <h2>{text.history.title}</h2>
        <Choice
          label={text.level}
          value={level}
          choices={MASTERMIND_LEVELS}
          nameOf={(choice) => text.levels[choice]}
          onChange={(choice) => navigate(`/mastermind/history/${choice}`, { replace: true })}
        />
      </div>
      <div className="row">
        <Link className="button" href="/mastermind">
          {text.history.back}
        </Link>
        {matches.length > 0 && <DownloadButton level={level} />}
      </div>
      {matches.length > 0 ? (
        <>
          <Summary matches={matches} />
          <MatchTable key={level} matches={matches} />
        </>
      ) : (
        <p className="well empty">{stored ? text.history.empty : loading}</p>
      )}
    </>
  );
}

function Summary({ matches }: { matches: readonly StoredMatch[] }): ReactElement {
  const { history: text } = useMastermindText();
  const format = new Intl.NumberFormat(useLocale(), { maximumFractionDigits: 1 });
  const wins = matches.filter(({ result }) => result === 'won');
  const attempts = wins.reduce((sum, win) => sum + win.attempts, 0);
  return (
    <p>
      {text.summary(matches.length, wins.length)}{' '}
      {wins.length > 0 && text.average(format.format(attempts / wins.length))}
    </p>
  );
}

function MatchTable({ matches }: { matches: readonly StoredMatch[] }): ReactElement {
  const { history: text, rules } = useMastermindText();
  const dates = new Intl.DateTimeFormat(useLocale(), { dateStyle: 'medium' });
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  return (
    <>
      <div className="well mastermind-history">
        <table>
          <thead>
            <tr>
              <th>{text.player}</th>
              <th>{text.result}</th>
              <th className="number">{text.attempts}</th>
            </tr>
          </thead>
          <tbody>
            {matches.slice(0, shown).map((match) => (
              <tr key={match.id}>
                <td className="player-name">
                  <bdi>{match.player || text.anonymous}</bdi>
                  <small>{dates.format(match.playedAt)}</small>
                </td>
                <td>
                  {text.results[match.result]}
                  <small>
                    {rules[match.rule]}
                    {match.assisted && ` · ${text.assisted}`}
                  </small>
                </td>
                <td className="number">{match.attempts}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {shown < matches.length && (
        <button type="button" className="button" onClick={() => setShown(shown + ROWS_AT_A_TIME)}>
          {text.more}
        </button>
      )}
    </>
  );
}
