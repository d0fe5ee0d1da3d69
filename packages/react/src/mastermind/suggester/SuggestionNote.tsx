import type { Suggestion } from '@minado/core/mastermind';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Button } from '../../ui/Button.js';
import { px } from '../../ui/css.js';
import { PegArt } from '../art/pegs.js';
import { times } from '../board/rows.js';
import { spaced } from '../describe.js';
import type { MastermindLabels } from '../labels.js';

interface SuggestionNoteProps {
  suggestion: Suggestion;
  text: MastermindLabels;
  onUse(guess: string): void;
}

const Root = styled.div.withConfig({ componentId: 'minado-suggestion' })`
  display: flex;
  gap: ${px(6)};
  align-items: center;
  justify-content: space-between;
  width: 100%;
  text-align: left;
  small { display: block; font-size: ${px(11)}; font-weight: 500; line-height: 1.1; }
  && > button { flex: none; gap: 2px; max-width: 62%; padding: 0 8px; cursor: pointer; }
  && > button > span { margin-right: 3px; }
  && > button > svg { flex: 0 1 auto; width: ${px(22)}; min-width: 0; }
`;

export function describeSuggestion(
  { count, guess, fits }: Suggestion,
  text: MastermindLabels,
): string {
  return `${text.codesLeft(count)} ${text.tryGuess} ${spaced(guess)}. ${fits ? '' : text.probe}`;
}

/** How many codes fit, and a button that enters the suggested guess without playing it. */
export function SuggestionNote({ suggestion, text, onUse }: SuggestionNoteProps): ReactElement {
  const { count, guess, fits } = suggestion;
  return (
    <Root>
      <div>
        <span>{text.codesLeft(count)}</span>
        {!fits && <small>{text.probe}</small>}
      </div>
      <Button
        type="button"
        aria-label={`${text.tryGuess} ${spaced(guess)}`}
        onClick={() => onUse(guess)}
      >
        <span>{text.tryGuess}</span>
        {times(guess.length, (place) => (
          <PegArt key={place} digit={guess.charAt(place)} />
        ))}
      </Button>
    </Root>
  );
}
