import type { MastermindState, MastermindView, Pegs, Turn } from '@minado/core/mastermind';
import { memo, type ReactElement, type ReactNode } from 'react';
import { useGameState } from '../../game/useGameState.js';
import { Unseen } from '../../ui/Announcer.js';
import { HoleArt, MarkArt, type Pin, PinArt } from '../art/marks.js';
import { Cover, PegArt, Socket } from '../art/pegs.js';
import { spaced } from '../describe.js';
import { EntryField } from '../entry/EntryField.js';
import { useEntry } from '../entry/entry.js';
import type { MastermindLabels } from '../labels.js';

interface RowProps {
  text: MastermindLabels;
}

export function times(count: number, render: (index: number) => ReactNode): ReactNode[] {
  return Array.from({ length: count }, (_, index) => render(index));
}

/** The code as far as the player knows it. */
export function SecretRow({ state, text }: RowProps & { state: MastermindState }): ReactElement {
  const { code, placed, digits, attemptsLeft } = state;
  const known = code ?? placed;
  return (
    <div className="minado-row minado-secret">
      <span />
      <span className="minado-pegs" translate="no" data-secret>
        {times(digits, (place) => {
          const digit = known[place];
          return digit ? <PegArt key={place} {...{ digit }} /> : <Cover key={place} />;
        })}
      </span>
      <span className="minado-left">{code ? text.theCode : text.attemptsLeft(attemptsLeft)}</span>
      {code && <Unseen>{text.code(spaced(code))}</Unseen>}
      {!code && placed.some(Boolean) && <Unseen>{text.placed(placed)}</Unseen>}
    </div>
  );
}

function pinAt({ exact, misplaced }: Pegs, index: number): Pin {
  if (index < exact) return 'exact';
  return index < exact + misplaced ? 'misplaced' : 'none';
}

interface TurnRowProps {
  turn: Turn;
  number: number;
  words: string;
}

export const TurnRow = memo(function TurnRow(props: TurnRowProps): ReactElement {
  const { turn, number, words } = props;
  const { guess, feedback } = turn;
  const isMarks = typeof feedback === 'string';
  return (
    <li
      className="minado-row minado-turn"
      data-guess={guess}
      data-feedback={isMarks ? feedback : `${feedback.exact},${feedback.misplaced}`}
    >
      <span aria-hidden>{number}</span>
      <span className="minado-pegs" translate="no">
        {times(guess.length, (place) => (
          <PegArt key={place} digit={guess.charAt(place)} />
        ))}
      </span>
      <span className="minado-answer" translate="no">
        {times(guess.length, (place) =>
          isMarks ? (
            <MarkArt key={place} mark={feedback.charAt(place)} />
          ) : (
            <PinArt key={place} pin={pinAt(feedback, place)} />
          ),
        )}
      </span>
      <Unseen>{words}</Unseen>
    </li>
  );
});

/** Where a row's answer will be. */
function AnswerHoles({ digits }: { digits: number }): ReactElement {
  return (
    <span className="minado-answer">
      {times(digits, (place) => (
        <HoleArt key={place} />
      ))}
    </span>
  );
}

export function EntryRow(
  props: RowProps & { game: MastermindView; noticeId: string },
): ReactElement {
  const { game, text, noticeId } = props;
  const { digits, attempts, turns, placed } = useGameState(game);
  const { draft, cursor } = useEntry(game);
  return (
    <div className="minado-row minado-entry">
      <span aria-hidden>{turns.length + 1}</span>
      <span className="minado-pegs" translate="no">
        {times(digits, (place) => (
          <span key={place} data-cursor={place === cursor ? '' : undefined}>
            {place < draft.length ? (
              <PegArt digit={draft.charAt(place)} />
            ) : (
              <Socket digit={placed[place]} />
            )}
          </span>
        ))}
        <EntryField
          game={game}
          label={text.entry(turns.length + 1, attempts)}
          describedBy={noticeId}
        />
      </span>
      <AnswerHoles digits={digits} />
    </div>
  );
}

export function UnusedRow(props: { number: number; digits: number }): ReactElement {
  return (
    <div className="minado-row minado-unused" aria-hidden>
      <span>{props.number}</span>
      <span className="minado-pegs" translate="no">
        {times(props.digits, (place) => (
          <Socket key={place} />
        ))}
      </span>
      <AnswerHoles digits={props.digits} />
    </div>
  );
}
