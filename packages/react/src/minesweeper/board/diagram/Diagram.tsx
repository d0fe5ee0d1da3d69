import type { Topology } from '@minado/core';
import { forwardRef, type HTMLAttributes, type ReactElement } from 'react';
import { type LabelPropsOf, langOf, pickLabels } from '../../../ui/labels.js';
import { type LookProps, useLook } from '../../../ui/look.js';
import { checkIcons, type IconProps, iconOf } from '../../skin/custom.js';
import { BoardSkin } from '../../skin/partSkins.js';
import { cellProps } from '../cellProps.js';
import { checkHighlights, type HighlightProps, Highlights } from '../extras/Highlights.js';
import { hasCell } from '../geometry.js';
import { type DiagramLabels, describeDiagram, LABELS } from './labels.js';
import { readDiagram } from './readDiagram.js';

/** The props of `<Diagram/>`. */
export interface DiagramProps
  extends LookProps,
    LabelPropsOf<DiagramLabels>,
    IconProps,
    HighlightProps,
    Omit<HTMLAttributes<HTMLDivElement>, 'children'> {
  /**
   * The position, with `.` for a covered cell, a digit for an open one, `F` for a flag, `?` for a
   * question mark, `*` for a mine on show, and `_` for no cell.
   */
  rows: readonly string[];
  /** `hex` shifts every second row by half a cell. Default: `square`. */
  topology?: Topology | undefined;
}

/**
 * A picture of a position, for a tutorial. It needs no game and checks no numbers, so it can show a
 * piece of a larger board. Screen readers hear every cell, unless you pass an `aria-label`.
 */
export const Diagram = forwardRef<HTMLDivElement, DiagramProps>(
  function Diagram(props, ref): ReactElement {
    const { rows, topology, highlights = [], icons, theme, scale, locale, labels, ...rest } = props;
    const { cells, geometry } = readDiagram(rows, topology);
    checkHighlights(highlights, ({ x, y }) => hasCell(geometry, x, y));
    checkIcons(icons);
    const look = useLook(props, ref);
    return (
      <BoardSkin
        role="img"
        aria-label={describeDiagram(pickLabels(LABELS, props), cells, highlights)}
        lang={langOf(props)}
        {...rest}
        {...look}
        className={`minado-well ${look.className}`}
        data-minado="diagram"
      >
        <div className="minado-scroller" translate="no">
          <div className="minado-grid" data-shaped={geometry.shape && ''}>
            {cells.map((row, y) => (
              <div
                key={y}
                className="minado-row"
                data-shifted={topology === 'hex' && y % 2 === 1 ? '' : undefined}
              >
                {row.map((state, x) =>
                  state === null ? (
                    <div key={x} className="minado-cell" data-missing="" />
                  ) : (
                    <div
                      key={x}
                      {...cellProps({ state, x, y, name: '', icon: iconOf(state, icons) })}
                    />
                  ),
                )}
              </div>
            ))}
          </div>
          {highlights.length > 0 && <Highlights {...{ geometry, highlights }} />}
        </div>
      </BoardSkin>
    );
  },
);
