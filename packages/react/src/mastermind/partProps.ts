import type { HTMLAttributes } from 'react';
import type { LookProps } from '../ui/look.js';
import type { LabelProps } from './labels.js';

/** What every part takes, and passes on to its outermost element. */
export interface PartProps
  extends Pick<LookProps, 'theme'>,
    LabelProps,
    Omit<HTMLAttributes<HTMLDivElement>, 'children'> {
  /** Multiplies every size. Default: 1, for a game 360 px wide; it shrinks to fit its container. */
  scale?: number | undefined;
}
