import type { ReactElement, ReactNode } from 'react';
import { useCommonText } from '../common/locales/en.js';
import { PlayerName, StandingButton } from '../ranking/StandingNote.js';
import { SignButton } from '../shell/signing.js';
import { Table } from '../shell/Table.js';
import { useHangmanText } from './locales/en.js';
import { hangmanScores, type StoredScore } from './scores.js';

function wordsWon({ words }: StoredScore): ReactNode {
  if (words.length === 0) return 0;
  return (
    <details>
      <summary>{words.length}</summary>
      <small className="free-text" translate="no">
        {words.join(', ')}
      </small>
    </details>
  );
}

export function ScoreTable(props: {
  scores: readonly StoredScore[];
  latestId: string;
}): ReactElement {
  const { table: text, level } = useHangmanText();
  const { levels } = useCommonText();
  if (props.scores.length === 0) return <p className="well empty">{text.empty}</p>;
  const player = (score: StoredScore): ReactElement => (
    <span className="row">
      <PlayerName match={score} />
      {!score.player && <SignButton list={hangmanScores} match={score} />}
      <StandingButton ticketId={score.ticketId} />
    </span>
  );
  return (
    <Table
      rows={props.scores}
      isCurrent={({ id }) => id === props.latestId}
      columns={[
        [text.place, (_, index) => index + 1, 'number'],
        [text.player, player, 'free-text'],
        [level, (score) => levels[score.level]],
        [text.words, wordsWon],
        [text.points, (score) => score.points, 'number'],
      ]}
    />
  );
}
