import { forwardRef, type HTMLAttributes, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { invalidProp } from '../common/checks.js';
import { PART, px, RESET, scaleRule } from '../common/css.js';
import type { ThemeProps } from '../common/themes.js';
import { type LookProps, useTheme } from '../common/useTheme.js';
import { describeWord, isSeparator } from './describe.js';
import { type LabelProps, resolveLabels } from './labels.js';
import { paletteOf, withMotion } from './palette.js';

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

function paintWord({ $theme: theme, $scale }: ThemeProps): string {
  const { tiles, onTile, miss } = paletteOf(theme);
  const isPixel = theme.look === 'pixel';
  const grounds = tiles.map(
    (tile, i) =>
      `[data-state="found"]:nth-child(${tiles.length}n + ${i + 1}) { background: ${tile}; }`,
  );
  return `
    ${scaleRule($scale)} color: ${theme.ink};
    [data-state] { border-radius: ${px(isPixel ? 0 : 5)}; }
    [data-state="blank"] {
      background: ${isPixel ? theme.light : theme.open};
      box-shadow: inset 0 ${px(-3)} ${theme.ink};
      border-end-start-radius: 0;
      border-end-end-radius: 0;
    }
    [data-state="found"] { color: ${onTile}; border: ${px(isPixel ? 1 : 0)} solid; }
    [data-state="missed"] { color: ${miss}; background: ${theme.open}; border: ${px(2)} dashed; }
    ${grounds.join('')}
  `;
}

// Tiles shrink until the longest part fits on a line; past the smallest size, it wraps.
const Places = styled.div.withConfig({ componentId: 'minado-word' })<
  ThemeProps & { $places: number }
>`
  ${PART}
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
    --minado-tile: clamp(${px(17)}, 100cqw / ${({ $places }) => $places} - ${px(GAP)}, ${px(38)});
    align-content: center;
    width: var(--minado-tile);
    height: calc(var(--minado-tile) * 0.8 + ${px(15)});
    font-size: calc(var(--minado-tile) * 0.6 + ${px(3)});
    font-weight: 800;
  }
  && { ${paintWord} }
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
  const resolvedTheme = useTheme(theme);
  if (!Array.isArray(pattern)) throw invalidProp('pattern', 'a list of letters and nulls', pattern);
  const answered = answer?.match(/\P{M}\p{M}*/gu);
  const letters = pattern.map((place, i) => place ?? answered?.[i] ?? null);
  const parts = partsOf(letters);
  const longest = Math.max(1, ...parts.map((part) => part.length));

  return (
    <Places
      role="img"
      aria-label={describeWord(letters, resolveLabels({ locale, labels }))}
      {...rest}
      ref={ref}
      $places={longest}
      $theme={resolvedTheme}
      $scale={scale}
    >
      {parts.map((part) => (
        <span key={part[0]?.index}>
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
