import { limits } from '@minado/core/hangman';
import { forwardRef, type HTMLAttributes, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { invalidProp } from '../ui/checks.js';
import { byLook, color, px, SHAPES_BY_LOOK, withMotion } from '../ui/css.js';
import { bevel, rounded } from '../ui/edges.js';
import { langOf } from '../ui/labels.js';
import { type LookProps, useLook } from '../ui/look.js';
import { CONFETTI_RULES, Confetti, Ghost } from './art/endings.js';
import { Figure } from './art/Figure.js';
import { Scenery } from './art/Scenery.js';
import { type LabelProps, resolveLabels } from './labels.js';
import { HangmanPart, PALETTE } from './palette.js';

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

const Scene = styled(HangmanPart).withConfig({ componentId: 'minado-gallows' })`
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
  padding: ${byLook(px(3), '0')};
  ${bevel('sunken3')}
  svg { shape-rendering: ${byLook('crispEdges', 'auto')}; }
  svg, .minado-banner { ${rounded(8)} }
  .minado-banner { background: ${color('display')}; color: ${byLook(color('face'), color('lit'))}; }
  ${SHAPES_BY_LOOK}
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
    const { misses = 0, freed = false, banner, theme, scale, locale, labels, ...rest } = props;
    const look = useLook(props, ref, PALETTE);
    const text = resolveLabels({ locale, labels });
    if (!Number.isInteger(misses) || misses < 0 || misses > limits.misses) {
      throw invalidProp('misses', `a whole number from 0 to ${limits.misses}`, misses);
    }
    const isLost = misses === limits.misses && !freed;
    const isEmpty = freed || misses === 0;

    return (
      <Scene lang={langOf(props)} {...rest} {...look} data-misses={misses}>
        <svg
          viewBox="0 0 360 160"
          role="img"
          aria-label={freed ? text.freed : text.gallows(misses, limits.misses)}
          strokeLinecap="round"
          strokeLinejoin="round"
        >
          <Scenery isLost={isLost} />
          <g className="minado-hanging">
            <path
              d={isEmpty ? 'M198 22v16c-13 17-7 23 0 23s13-6 0-23' : 'M198 22v14'}
              fill="none"
              stroke={color('line')}
              strokeWidth={2.5}
            />
            <g transform="translate(198 36)">{!isEmpty && <Figure strokes={misses} />}</g>
          </g>
          {isLost && <Ghost />}
          {freed && (
            <>
              <Confetti />
              <g transform="translate(246 60)">
                <g className="minado-cheer">
                  <Figure strokes={limits.misses} isCheering />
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
