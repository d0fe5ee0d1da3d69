import { limits } from '@minado/core/hangman';
import { forwardRef, type HTMLAttributes, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { sunken } from '../common/bevels.js';
import { invalidProp } from '../common/checks.js';
import { PART, px, scaleRule } from '../common/css.js';
import type { ThemeProps } from '../common/themes.js';
import { type LookProps, useTheme } from '../common/useTheme.js';
import { CONFETTI_RULES, Confetti, Ghost } from './art/endings.js';
import { Figure } from './art/Figure.js';
import { Scenery } from './art/Scenery.js';
import { type LabelProps, resolveLabels } from './labels.js';
import { paletteOf, withMotion } from './palette.js';

/** The props of `<Gallows/>`. */
export interface GallowsProps
  extends LookProps,
    LabelProps,
    Omit<HTMLAttributes<HTMLDivElement>, 'children'> {
  /** How many strokes of the figure are drawn, from 0 to 6. Six shows the game-over art. Default: 0. */
  misses?: number | undefined;
  /** Shows the figure on the ground, cheering. Default: false. */
  freed?: boolean | undefined;
  /** A few words across the foot of the drawing. */
  banner?: string | undefined;
}

const MOTION = withMotion(`
  .minado-stroke { stroke-dasharray: 1 2; animation: minado-hangman-draw 0.45s ease-out; }
  .minado-sky { transition: fill 0.9s; }
  .minado-sun { transition: translate 0.9s; }
  .minado-confetti { animation: minado-hangman-fall 0.9s ease-out backwards; }
  .minado-cheer { animation: minado-hangman-jump 0.3s 8 alternate ease-out; }
  .minado-ghost { animation: minado-hangman-rise 1.6s ease-out; }
  .minado-banner { animation: minado-hangman-stamp 0.35s ease-out; }
  &[data-misses="6"] .minado-hanging { animation: minado-hangman-swing 3s ease-in-out; }
`);

function paintScene({ $theme: theme, $scale }: ThemeProps): string {
  const isPixel = theme.look === 'pixel';
  const shape = isPixel
    ? `padding: ${px(3)}; ${sunken(theme, 3)} svg { shape-rendering: crispEdges; }`
    : `svg, .minado-banner { border-radius: ${px(8)}; }`;
  return `
    ${scaleRule($scale)} ${shape}
    .minado-banner { background: ${theme.display}; color: ${isPixel ? theme.face : theme.lit}; }
  `;
}

const Scene = styled.div.withConfig({ componentId: 'minado-gallows' })<ThemeProps>`
  ${PART}
  width: ${px(376)};
  max-width: 100%;
  svg { display: block; width: 100%; height: auto; overflow: hidden; }
  .minado-confetti { transform-box: fill-box; transform-origin: center; }
  ${CONFETTI_RULES}
  .minado-sun[data-setting] { translate: -22px 72px; }
  .minado-hanging { transform-origin: 198px 21px; }
  .minado-banner {
    position: absolute;
    bottom: ${px(10)};
    left: ${px(12)};
    padding: ${px(4)} ${px(10)};
    border: ${px(2)} solid;
    font-size: ${px(17)};
    font-weight: 800;
    letter-spacing: 0.04em;
    text-transform: uppercase;
    rotate: -4deg;
  }
  ${paintScene}
  ${MOTION}
  @keyframes minado-hangman-draw { from { stroke-dashoffset: 1; fill-opacity: 0; } }
  @keyframes minado-hangman-fall { from { translate: 0 -130px; } }
  @keyframes minado-hangman-jump { to { translate: 0 -14px; } }
  @keyframes minado-hangman-rise { from { translate: -48px 26px; opacity: 0; } }
  @keyframes minado-hangman-stamp { from { scale: 1.6; } }
  @keyframes minado-hangman-swing {
    15% { rotate: 9deg; } 40% { rotate: -7deg; } 65% { rotate: 4deg; } 85% { rotate: -2deg; }
  }
`;

/** The drawing: a gallows, and a figure that gains a stroke with each miss. */
export const Gallows = forwardRef<HTMLDivElement, GallowsProps>(
  function Gallows(props, ref): ReactElement {
    const {
      misses = 0,
      freed = false,
      banner,
      theme: name,
      scale,
      locale,
      labels,
      ...rest
    } = props;
    const theme = useTheme(name);
    const text = resolveLabels({ locale, labels });
    if (!Number.isInteger(misses) || misses < 0 || misses > limits.misses) {
      throw invalidProp('misses', `a whole number from 0 to ${limits.misses}`, misses);
    }
    const isLost = misses === limits.misses && !freed;
    const isEmpty = freed || misses === 0;

    return (
      <Scene {...rest} ref={ref} data-misses={misses} $theme={theme} $scale={scale}>
        <svg
          viewBox="0 0 360 160"
          role="img"
          aria-label={freed ? text.freed : text.gallows(misses, limits.misses)}
          strokeLinecap="round"
          strokeLinejoin="round"
        >
          <Scenery theme={theme} isLost={isLost} />
          <g className="minado-hanging">
            <path
              d={isEmpty ? 'M198 22v16c-13 17-7 23 0 23s13-6 0-23' : 'M198 22v14'}
              fill="none"
              stroke={paletteOf(theme).line}
              strokeWidth={2.5}
            />
            <g transform="translate(198 36)">
              {!isEmpty && <Figure theme={theme} strokes={misses} />}
            </g>
          </g>
          {isLost && <Ghost theme={theme} />}
          {freed && (
            <>
              <Confetti theme={theme} />
              <g transform="translate(246 60)">
                <g className="minado-cheer">
                  <Figure theme={theme} strokes={limits.misses} isCheering />
                </g>
              </g>
            </>
          )}
        </svg>
        {banner && <div className="minado-banner">{banner}</div>}
      </Scene>
    );
  },
);
