import {
  forwardRef,
  type HTMLAttributes,
  type KeyboardEvent,
  type ReactElement,
  useState,
} from 'react';
import { styled } from 'styled-components';
import { invalidProp } from '../ui/checks.js';
import { byCount, color, FOCUS_OUTLINE, px, RESET, withMotion } from '../ui/css.js';
import { bevel, ring, rounded } from '../ui/edges.js';
import { langOf } from '../ui/labels.js';
import { type LookProps, useLook } from '../ui/look.js';
import { raised } from '../ui/raised.js';
import { keyToward } from './input/arrows.js';
import { type LabelProps, resolveLabels } from './labels.js';
import { HangmanPart, PALETTE } from './palette.js';

/** The props of `<Keyboard/>`. */
export interface KeyboardProps
  extends LookProps,
    LabelProps,
    Omit<HTMLAttributes<HTMLDivElement>, 'children'> {
  /** The keys. Default: A to Z. */
  alphabet?: readonly string[] | undefined;
  /** The letters that are in the word. */
  hits?: readonly string[] | undefined;
  /** The letters that are not. */
  misses?: readonly string[] | undefined;
  /** Keeps the letters on show, but ignores presses. Default: false. */
  disabled?: boolean | undefined;
  /** Called when a key is pressed, even one that was tried before. */
  onGuess?: ((letter: string) => void) | undefined;
}

const A_TO_Z = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');

/** Seven keys a row are each about 44 px wide on a phone. A longer alphabet narrows them, to keep to four rows. */
const keysInRow = ({ length }: readonly string[]): number =>
  Math.min(9, Math.max(7, Math.ceil(length / 4)));

const Keys = styled(HangmanPart).withConfig({ componentId: 'minado-keyboard' })`
  display: flex;
  flex-wrap: wrap;
  gap: 3px;
  justify-content: center;
  width: ${px(376)};
  max-width: 100%;
  &[dir="rtl"] { direction: rtl; }
  ${byCount('keys', 9)}
  button {
    ${RESET}
    position: relative;
    width: calc(100% / var(--mn-keys) - 3px);
    min-width: 28px;
    height: max(44px, ${px(40)});
    font: inherit;
    font-size: max(16px, ${px(19)});
    font-weight: 700;
    appearance: none;
    outline: none;
    cursor: pointer;
  }
  button[aria-disabled="true"] { cursor: default; }
  button[aria-disabled="true"][data-state="untried"] { opacity: 0.55; }
  button svg { position: absolute; top: 10%; right: 8%; width: 0.55em; height: 0.55em; }
  @media (hover: hover) {
    button[aria-disabled="false"][data-state="untried"]:hover { filter: brightness(1.12); }
  }
  button[aria-disabled="false"]:active { translate: 0 1px; }
  button { background: ${color('covered')}; color: ${color('mark')}; ${raised(2)} ${rounded(7)} }
  button:not([data-state="untried"]) { ${bevel('sunken2')} ${ring('shadow')} }
  button[data-state="hit"] { background: ${color('hit')}; color: ${color('onHit')}; }
  button[data-state="miss"] { background: ${color('open')}; color: ${color('miss')}; }
  button:focus-visible { ${FOCUS_OUTLINE} outline-offset: 1px; }
  ${withMotion('[data-state="miss"] { animation: minado-hangman-shake 0.3s; }')}
  @keyframes minado-hangman-shake { 25% { translate: -3px; } 75% { translate: 3px; } }
`;

/** A tick or a cross, so that a key's state never rests on its colour alone. */
const MARKS = { hit: 'M1 5l3 3 5-6', miss: 'M2 2l6 6m0-6L2 8' };

/** The on-screen keys, which show the letters tried. It is one tab stop, and arrows move within it. */
export const Keyboard = forwardRef<HTMLDivElement, KeyboardProps>(
  function Keyboard(props, ref): ReactElement {
    const { alphabet = A_TO_Z, hits = [], misses = [], disabled = false, ...others } = props;
    for (const [name, letters] of Object.entries({ alphabet, hits, misses })) {
      if (!Array.isArray(letters)) throw invalidProp(name, 'a list of letters', letters);
    }
    const look = useLook(props, ref, PALETTE);
    const { onGuess, theme, scale, locale, labels, ...rest } = others;
    const text = resolveLabels({ locale, labels });
    const [focused, setFocused] = useState('');
    const tabStop = alphabet.includes(focused) ? focused : alphabet[0];

    const moveFocus = (event: KeyboardEvent<HTMLButtonElement>): void => {
      const target = keyToward(event.currentTarget, event.key);
      if (!target || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      target.focus();
    };

    const keyOf = (letter: string): ReactElement => {
      const miss = misses.includes(letter) ? 'miss' : null;
      const state = hits.includes(letter) ? 'hit' : miss;
      return (
        <button
          key={letter}
          type="button"
          translate="no"
          tabIndex={letter === tabStop ? 0 : -1}
          aria-label={state ? (state === 'hit' ? text.keyHit : text.keyMissed)(letter) : undefined}
          aria-disabled={disabled}
          data-letter={letter}
          data-state={state ?? 'untried'}
          onClick={() => disabled || onGuess?.(letter)}
          onFocus={() => setFocused(letter)}
          onKeyDown={moveFocus}
        >
          {letter}
          {state && (
            <svg viewBox="0 0 10 10" fill="none" stroke="currentColor" strokeWidth={2} aria-hidden>
              <path d={MARKS[state]} />
            </svg>
          )}
        </button>
      );
    };

    return (
      <Keys
        role="toolbar"
        aria-label={text.keyboard}
        lang={langOf(props)}
        {...rest}
        {...look}
        data-keys={keysInRow(alphabet)}
      >
        {alphabet.map(keyOf)}
      </Keys>
    );
  },
);
