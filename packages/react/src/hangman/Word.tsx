import { forwardRef, type HTMLAttributes, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { invalidProp } from '../ui/checks.js';
import { byCount, byLook, color, px, RESET, withMotion } from '../ui/css.js';
import { rounded } from '../ui/edges.js';
import { langOf } from '../ui/labels.js';
import { type LookProps, useLook } from '../ui/look.js';
import { describeWord, isSeparator } from './describe.js';
import { type LabelProps, resolveLabels } from './labels.js';
import { HangmanPart, PALETTE, TILES } from './palette.js';

/** The props of `<Word/>`. */
export interface WordProps
  extends LookProps,
    LabelProps,
    Omit<HTMLAttributes<HTMLDivElement>, 'children'> {
  /** One entry a place: a letter, a space, a hyphen, or null for a blank. */
  pattern: readonly (string | null)[];
  /** Fills the blanks, marked as the letters that were not found. */
  answer?: string | null | undefined;
}

const GAP = 4;
/** With more places than this, tiles are at their smallest. */
const LONGEST_PART = 18;

// Tiles shrink until the longest part fits on a line; past the smallest size, it wraps.
const Places = styled(HangmanPart).withConfig({ componentId: 'minado-word' })`
  display: flex;
  flex-wrap: wrap;
  gap: ${px(6)} ${px(16)};
  align-items: center;
  justify-content: center;
  width: ${px(376)};
  max-width: 100%;
  min-height: ${px(46)};
  container-type: inline-size;
  &[dir="rtl"] { direction: rtl; }
  span { ${RESET} display: flex; flex-wrap: wrap; gap: ${px(GAP)}; justify-content: center; }
  span[data-state] {
    --mn-tile: clamp(${px(17)}, 100cqw / var(--mn-places) - ${px(GAP)}, ${px(38)});
    align-content: center;
    width: var(--mn-tile);
    height: calc(var(--mn-tile) * 0.8 + ${px(15)});
    font-size: calc(var(--mn-tile) * 0.6 + ${px(3)});
    font-weight: 800;
  }
  color: ${color('ink')};
  span[data-state] { ${rounded(5)} }
  span[data-state="blank"] {
    background: ${byLook(color('light'), color('open'))};
    box-shadow: inset 0 ${px(-3)} ${color('ink')};
    border-end-start-radius: 0;
    border-end-end-radius: 0;
  }
  span[data-state="found"] { color: ${color('onTile')}; border: ${byLook(px(1), '0')} solid; }
  span[data-state="missed"] { color: ${color('miss')}; background: ${color('open')}; border: ${px(2)} dashed; }
  ${TILES.map((tile, i) => `[data-state="found"]:nth-child(${TILES.length}n + ${i + 1}) { background: ${tile}; }`).join('')}
  ${byCount('places', LONGEST_PART)}
  ${withMotion('[data-state="found"] { animation: minado-hangman-pop 0.3s ease-out; }')}
  @keyframes minado-hangman-pop { from { scale: 0.4; } 60% { scale: 1.18; } }
`;

interface Place {
  readonly index: number;
  readonly letter: string | null;
}

/** The runs of places between the spaces, each of which stays on one line if it can. */
function partsOf(letters: readonly (string | null)[]): Place[][] {
  const parts: Place[][] = [[]];
  for (const [index, letter] of letters.entries()) {
    if (letter === ' ') parts.push([]);
    else parts.at(-1)?.push({ index, letter });
  }
  return parts.filter((part) => part.length > 0);
}

function stateOf(place: string | null, letter: string | null): string {
  if (isSeparator(place)) return 'hyphen';
  if (place !== null) return 'found';
  return letter === null ? 'blank' : 'missed';
}

/** A word's letters and blanks. Set `dir="rtl"` for a script that runs from the right. */
export const Word = forwardRef<HTMLDivElement, WordProps>(function Word(props, ref): ReactElement {
  const { pattern, answer, theme, scale, locale, labels, ...rest } = props;
  const look = useLook(props, ref, PALETTE);
  if (!Array.isArray(pattern)) throw invalidProp('pattern', 'a list of letters and nulls', pattern);
  const answered = answer?.match(/\P{M}\p{M}*/gu);
  const letters = pattern.map((place, i) => place ?? answered?.[i] ?? null);
  const parts = partsOf(letters);
  const longest = Math.max(1, ...parts.map((part) => part.length));

  return (
    <Places
      role="img"
      aria-label={describeWord(letters, resolveLabels({ locale, labels }))}
      lang={langOf(props)}
      {...rest}
      {...look}
      data-places={Math.min(longest, LONGEST_PART)}
    >
      {parts.map((part) => (
        <span key={part[0]?.index} translate="no">
          {part.map(({ index, letter }) => (
            <span key={index} data-place={index} data-state={stateOf(pattern[index], letter)}>
              {letter}
            </span>
          ))}
        </span>
      ))}
    </Places>
  );
});
