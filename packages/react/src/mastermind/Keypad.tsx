import type { MastermindView } from '@minado/core/mastermind';
import { forwardRef, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useSteadyView } from '../game/identity.js';
import { useGameState } from '../game/useGameState.js';
import { isOver } from '../game/view.js';
import { Button } from '../ui/Button.js';
import { BUTTON_HEIGHT, byCount, byLook, color, FOCUS_OUTLINE, px, RESET } from '../ui/css.js';
import { langOf, pickLabels } from '../ui/labels.js';
import { useLook } from '../ui/look.js';
import { MastermindPart, PALETTE } from './art/palette.js';
import { PegArt } from './art/pegs.js';
import { erase, submit, typeDigit } from './entry/entry.js';
import { LABELS } from './labels.js';
import type { PartProps } from './partProps.js';

/** The props of `<Keypad/>`. */
export interface KeypadProps extends PartProps {
  /** The game. A `GuessBoard` of the same game shows what is entered. */
  game: MastermindView;
  /** More buttons, between Erase and Guess. */
  children?: ReactNode;
}

const MOST_KEYS_IN_A_ROW = 7;

const Root = styled(MastermindPart).withConfig({ componentId: 'minado-keypad' })`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: ${px(8)};
  width: ${px(336)};
  max-width: 100%;
  .minado-keys {
    display: grid;
    grid-template-columns: repeat(var(--mn-keys), minmax(0, ${px(48)}));
    justify-content: center;
  }
  .minado-keys > button {
    ${RESET}
    min-height: ${BUTTON_HEIGHT}px;
    padding: ${px(2)};
    border-radius: ${px(8)};
    font: inherit;
    appearance: none;
    cursor: pointer;
  }
  .minado-keys > button:active > svg { transform: scale(0.88); }
  button:disabled { opacity: 0.5; cursor: default; }
  .minado-actions { display: flex; gap: ${px(6)}; }
  .minado-actions > button { flex: 1 1 0; }
  .minado-keys > button:focus-visible { ${FOCUS_OUTLINE} outline-offset: -1px; }
  .minado-actions > button:last-child {
    flex-grow: 1.4;
    background: ${byLook(color('ground'), color('covered'))};
    color: ${byLook(color('ink'), color('mark'))};
    font-weight: 800;
  }
  ${byCount('keys', MOST_KEYS_IN_A_ROW)}
`;

/** A peg to tap for each colour, and buttons to erase and to guess. */
export const Keypad = forwardRef<HTMLDivElement, KeypadProps>(
  function Keypad(props, ref): ReactElement {
    const { game: given, children, theme, scale, locale, labels, ...rest } = props;
    const look = useLook(props, ref, PALETTE);
    const text = pickLabels(LABELS, { locale, labels });
    const game = useSteadyView(given);
    const colors = useGameState(given, (state) => state.colors);
    const disabled = useGameState(given, isOver);
    const columns = colors > MOST_KEYS_IN_A_ROW ? Math.ceil(colors / 2) : colors;
    const digits = Array.from({ length: colors }, (_, color) => String(color + 1));

    // A click leaves the focus where it is, so that Enter then guesses, and does not click again.
    const onMouseDown = (event: MouseEvent<HTMLDivElement>): void => {
      rest.onMouseDown?.(event);
      event.preventDefault();
    };

    return (
      <Root
        role="group"
        aria-label={text.keypad}
        lang={langOf(props)}
        {...rest}
        {...look}
        onMouseDown={onMouseDown}
        data-keys={columns}
      >
        <div className="minado-keys" translate="no">
          {digits.map((digit) => (
            <button
              key={digit}
              type="button"
              aria-label={digit}
              disabled={disabled}
              onClick={() => typeDigit(game, digit)}
            >
              <PegArt {...{ digit }} />
            </button>
          ))}
        </div>
        <div className="minado-actions">
          <Button type="button" disabled={disabled} onClick={() => erase(game)}>
            {text.erase}
          </Button>
          {children}
          <Button type="button" disabled={disabled} onClick={() => submit(game)}>
            {text.submit}
          </Button>
        </div>
      </Root>
    );
  },
);
