import { limits } from '@minado/core/hangman';
import type { ForwardedRef, HTMLAttributes, ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { PATHS_BY_LOOK } from '../../ui/ArtPath.js';
import { invalidProp } from '../../ui/checks.js';
import { byLook, color, px, withMotion } from '../../ui/css.js';
import { bevel, rounded } from '../../ui/edges.js';
import { langOf } from '../../ui/labels.js';
import { type LookProps, useLook } from '../../ui/look.js';
import type { LabelProps } from '../labels.js';
import { HangmanPart, PALETTE } from '../palette.js';
import { CONFETTI_RULES } from './endings.js';
import { Scenery } from './Scenery.js';

/** How a word stands, which is all that a picture shows. */
export interface PictureState {
  /** The misses so far. Default: 0. */
  misses?: number | undefined;
  /** The misses that lose the word, up to 20. Default: 6. */
  maxMisses?: number | undefined;
  /** Whether the word has been found. Default: false. */
  freed?: boolean | undefined;
  /** A few words across the foot of the drawing. */
  banner?: string | undefined;
}

export interface PictureProps
  extends PictureState,
    LookProps,
    LabelProps,
    Omit<HTMLAttributes<HTMLDivElement>, 'children'> {}

const MOST_MISSES = 20;

export interface Standing {
  misses: number;
  most: number;
  freed: boolean;
  isLost: boolean;
}

export function standingOf({
  misses = 0,
  maxMisses: most = limits.misses,
  freed = false,
}: PictureState): Standing {
  if (!Number.isInteger(most) || most < 1 || most > MOST_MISSES)
    throw invalidProp('maxMisses', `a whole number from 1 to ${MOST_MISSES}`, most);
  if (!Number.isInteger(misses) || misses < 0 || misses > most)
    throw invalidProp('misses', `a whole number from 0 to ${most}`, misses);
  return { misses, most, freed, isLost: misses === most && !freed };
}

const MOTION = withMotion(`
  .minado-stroke { stroke-dasharray: 1 2; animation: minado-hangman-draw 0.45s ease-out; }
  .minado-sky { transition: fill 0.9s; }
  .minado-sun { transition: translate 0.9s; }
  .minado-confetti { animation: minado-hangman-fall 0.9s ease-out backwards; }
  .minado-cheer { animation: minado-hangman-jump 0.3s 8 alternate ease-out; }
  .minado-ghost { animation: minado-hangman-rise 1.6s ease-out; }
  .minado-banner { animation: minado-hangman-stamp 0.35s ease-out; }
  .minado-swinging { animation: minado-hangman-swing 3s ease-in-out; }
  .minado-floating { transition: transform 0.7s ease-in-out; }
  .minado-pop { animation: minado-hangman-burst 0.7s ease-out; }
`);

const Root = styled(HangmanPart).withConfig({ componentId: 'minado-picture' })`
  width: ${px(376)};
  max-width: 100%;
  svg { display: block; width: 100%; height: auto; overflow: hidden; }
  .minado-confetti { transform-box: fill-box; transform-origin: center; }
  ${CONFETTI_RULES}
  .minado-sun[data-setting] { translate: -22px 72px; }
  .minado-swinging { transform-origin: 198px 21px; }
  .minado-pop { opacity: 0; }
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
  ${PATHS_BY_LOOK}
  ${MOTION}
  @keyframes minado-hangman-draw { from { stroke-dashoffset: 1; fill-opacity: 0; } }
  @keyframes minado-hangman-fall { from { translate: 0 -130px; } }
  @keyframes minado-hangman-jump { to { translate: 0 -14px; } }
  @keyframes minado-hangman-rise { from { translate: -48px 26px; opacity: 0; } }
  @keyframes minado-hangman-stamp { from { scale: 1.6; } }
  @keyframes minado-hangman-burst { from { scale: 0.5; opacity: 1; } 60% { opacity: 1; } to { scale: 1.3; } }
  @keyframes minado-hangman-swing {
    15% { rotate: 9deg; } 40% { rotate: -7deg; } 65% { rotate: 4deg; } 85% { rotate: -2deg; }
  }
`;

interface SceneProps {
  picture: PictureProps;
  pictureRef: ForwardedRef<HTMLDivElement>;
  /** What a screen reader hears. */
  description: string;
  children: ReactNode;
}

/** The frame and the landscape that both pictures stand in. */
export function Scene({ picture, pictureRef, description, children }: SceneProps): ReactElement {
  const { misses = 0, maxMisses, freed, banner, theme, scale, locale, labels, ...rest } = picture;
  const look = useLook(picture, pictureRef, PALETTE);
  return (
    <Root lang={langOf(picture)} {...rest} {...look} data-misses={misses}>
      <svg
        viewBox="0 0 360 160"
        role="img"
        aria-label={description}
        strokeLinecap="round"
        strokeLinejoin="round"
      >
        <Scenery isLost={standingOf(picture).isLost} />
        {children}
      </svg>
      {banner && <div className="minado-banner">{banner}</div>}
    </Root>
  );
}
