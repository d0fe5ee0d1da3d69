import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { PlayerName, StandingButton } from '../ranking/StandingNote.js';
import { Choice } from '../shell/controls.js';
import { useText } from '../shell/locales/en.js';
import { SignButton } from '../shell/signing.js';
import { Table } from '../shell/Table.js';
import { useLocale } from '../shell/text.js';
import { DownloadButton, matchesAt } from './DownloadButton.js';
import { useMastermindText } from './locales/en.js';
import { MASTERMIND_LEVELS, mastermindMatches, type StoredMatch } from './matches.js';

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
  const summary = text.summary(matches.length, wins.length);
  return (
    <p>
      {wins.length > 0
        ? `${summary} ${text.average(format.format(attempts / wins.length))}`
        : summary}
    </p>
  );
}

function MatchTable({ matches }: { matches: readonly StoredMatch[] }): ReactElement {
  const { history: text, rules } = useMastermindText();
  const dates = new Intl.DateTimeFormat(useLocale(), { dateStyle: 'medium' });
  const player = (match: StoredMatch): ReactElement => (
    <span className="row">
      <PlayerName match={match} />
      {!match.player && <SignButton list={mastermindMatches} match={match} />}
      <StandingButton ticketId={match.ticketId} />
      <small className="own-line">{dates.format(match.playedAt)}</small>
    </span>
  );
  const outcome = ({ result, rule, assisted }: StoredMatch): ReactElement => (
    <>
      <span>{text.results[result]}</span>
      <small className="own-line">
        {assisted ? `${rules[rule]} · ${text.assisted}` : rules[rule]}
      </small>
    </>
  );
  return (
    <Table
      rows={matches}
      columns={[
        [text.player, player, 'free-text'],
        [text.result, outcome],
        [text.attempts, (match) => match.attempts, 'number'],
      ]}
    />
  );
}
