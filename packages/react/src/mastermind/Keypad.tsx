import type { MastermindGame } from '@minado/core/mastermind';
import { forwardRef, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { BUTTON_HEIGHT, Button } from '../common/Button.js';
import { PART, px, RESET, scaleRule } from '../common/css.js';
import { pickLabels } from '../common/labels.js';
import type { ThemeProps } from '../common/themes.js';
import { useGameState } from '../common/useGameState.js';
import { useTheme } from '../common/useTheme.js';
import { PegArt } from './art/pegs.js';
import { ART_RULES } from './art/shapes.js';
import { erase, submit, typeDigit } from './entry/entry.js';
import { LABELS } from './labels.js';
import type { PartProps } from './partProps.js';

/** The props of `<Keypad/>`. */
export interface KeypadProps extends PartProps {
  /** The game. A `GuessBoard` of the same game shows what is entered. */
  game: MastermindGame;
  /** More buttons, between Erase and Guess. */
  children?: ReactNode;
}

const MOST_KEYS_IN_A_ROW = 7;

function paintKeypad({ $theme: theme, $scale }: ThemeProps): string {
  const accent = theme.look === 'flat' ? `background: ${theme.covered}; color: ${theme.mark};` : '';
  return `
    ${scaleRule($scale)}
    .minado-keys > button:focus-visible { outline: 2px solid ${theme.focus}; outline-offset: -1px; }
    .minado-actions > button:last-child { flex-grow: 1.4; font-weight: 800; ${accent} }
  `;
}

const Root = styled.div.withConfig({ componentId: 'minado-keypad' })<
  ThemeProps & { $columns: number }
>`
  ${PART}
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: ${px(8)};
  width: ${px(336)};
  max-width: 100%;
  ${ART_RULES}
  .minado-keys {
    display: grid;
    grid-template-columns: repeat(${({ $columns }) => $columns}, minmax(0, ${px(48)}));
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
  ${paintKeypad}
`;

/** A peg to tap for each colour, and buttons to erase and to guess. */
export const Keypad = forwardRef<HTMLDivElement, KeypadProps>(
  function Keypad(props, ref): ReactElement {
    const { game, children, theme: themeProp, scale, locale, labels, ...rest } = props;
    const theme = useTheme(themeProp);
    const text = pickLabels(LABELS, { locale, labels });
    const colors = useGameState(game, (state) => state.colors);
    const disabled = useGameState(game, (state) => state.code !== null);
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
        lang={locale ?? 'en'}
        {...rest}
        {...{ ref, onMouseDown }}
        $theme={theme}
        $scale={scale}
        $columns={columns}
      >
        <div className="minado-keys">
          {digits.map((digit) => (
            <button
              key={digit}
              type="button"
              aria-label={digit}
              disabled={disabled}
              onClick={() => typeDigit(game, digit)}
            >
              <PegArt {...{ digit, theme }} />
            </button>
          ))}
        </div>
        <div className="minado-actions">
          <Button type="button" disabled={disabled} onClick={() => erase(game)} $theme={theme}>
            {text.erase}
          </Button>
          {children}
          <Button type="button" disabled={disabled} onClick={() => submit(game)} $theme={theme}>
            {text.submit}
          </Button>
        </div>
      </Root>
    );
  },
);
