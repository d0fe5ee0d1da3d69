import type { ReactElement, ReactNode } from 'react';
import { lookUp } from '../ui/checks.js';
import { INHERITED } from '../ui/look.js';
import type { PictureState } from './art/Scene.js';
import { Balloons } from './Balloons.js';
import { Gallows } from './Gallows.js';
import type { LabelProps } from './labels.js';

const PICTURES = { gallows: Gallows, balloons: Balloons };

/** How a word stands, as a host's own `picture` is told. */
export interface PictureInfo extends PictureState {
  misses: number;
  maxMisses: number;
  freed: boolean;
}

export interface PictureChoice {
  /**
   * What shows the misses: `gallows`, `balloons`, or a function of yours that draws
   * `{ misses, maxMisses, freed, banner }`. Default: `gallows`.
   */
  picture?: keyof typeof PICTURES | ((info: PictureInfo) => ReactNode) | undefined;
}

export function Picture(props: PictureChoice & LabelProps & PictureInfo): ReactElement {
  const { picture = 'gallows', locale, labels, ...info } = props;
  if (typeof picture === 'function') return <div data-picture="own">{picture(info)}</div>;
  const Drawing = lookUp('picture', PICTURES, picture);
  return <Drawing theme={INHERITED} data-picture={picture} {...{ locale, labels }} {...info} />;
}
