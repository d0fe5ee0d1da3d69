import { forwardRef, type HTMLAttributes, type ReactElement } from 'react';
import { split } from '../../ui/checks.js';
import { langOf } from '../../ui/labels.js';
import { type LookProps, useLook } from '../../ui/look.js';
import { BoardSkin } from '../skin/partSkins.js';
import { BOARD_PROPS, Grid, type GridProps } from './Grid.js';

/** The props of `<Board/>`. */
export interface BoardProps
  extends LookProps,
    GridProps,
    Omit<HTMLAttributes<HTMLDivElement>, 'children'> {}

const OWN_PROPS = [
  'game',
  'theme',
  'scale',
  'locale',
  'labels',
  'flagMode',
  'probabilities',
  'readOnly',
] as const;

/** The grid of cells in its well, playable by mouse, touch, keyboard and screen reader. */
export const Board = forwardRef<HTMLDivElement, BoardProps>(
  function Board(props, ref): ReactElement {
    const [, rest] = split(props, [...BOARD_PROPS, ...OWN_PROPS]);
    const look = useLook(props, ref);
    return (
      <BoardSkin
        lang={langOf(props)}
        {...rest}
        {...look}
        className={`minado-well ${look.className}`}
      >
        <Grid {...props} />
      </BoardSkin>
    );
  },
);
