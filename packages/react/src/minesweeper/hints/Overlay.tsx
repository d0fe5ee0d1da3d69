import type { BoardView, Point } from '@minado/core';
import type { Analysis } from '@minado/core/solver';
import { type ReactElement, useState } from 'react';
import { Unseen } from '../../ui/Announcer.js';
import { useBrowserLayoutEffect, useLatest } from '../../ui/hooks.js';
import { percentOf } from '../../ui/wording.js';
import { canSink } from '../board/cells.js';
import { placeOf } from '../board/extras/Highlights.js';
import { hasCell } from '../board/geometry.js';
import type { Viewport } from '../board/useViewport.js';
import { usePressedGame } from '../input/press.js';
import type { Labels } from '../labels.js';
import { explain } from './explain.js';
import { HintCard } from './HintCard.js';
import { cellsSpokenOf, marksAt } from './hintMarks.js';
import { type HintState, hintOf, IDLE } from './hintState.js';
import { hintLabelsOf } from './labels.js';
import { Marks } from './overlayStyles.js';
import { useProbabilities } from './useProbabilities.js';

/** The props of `<Overlay/>`. */
export interface OverlayProps {
  game: BoardView;
  hintState: HintState;
  probabilities: boolean | undefined;
  viewport: Viewport;
  tabStop: Point;
  focusCell(cell: Point): void;
  locale: string | undefined;
  labels: Labels;
}

function isInView({ fromX, toX, fromY, toY }: Viewport, { x, y }: Point): boolean {
  return x >= fromX && x < toX && y >= fromY && y < toY;
}

/** The cells in view that have a chance to show. A flag stays visible, so it has none. */
function closedCells(game: BoardView, { fromX, toX, fromY, toY }: Viewport): Point[] {
  const cells: Point[] = [];
  for (let y = fromY; y < toY; y++) {
    for (let x = fromX; x < toX; x++)
      if (hasCell(game.getState(), x, y) && canSink(game.cellAt(x, y))) cells.push({ x, y });
  }
  return cells;
}

function chanceAt(
  game: BoardView,
  { probabilities, exact }: Analysis,
  { x, y }: Point,
): { percent: number; text: string } {
  const percent = percentOf(probabilities[y * game.getState().width + x] ?? 0);
  return { percent, text: exact || percent % 100 === 0 ? `${percent}` : `~${percent}` };
}

function Chances({ game, viewport, tabStop, locale, labels }: OverlayProps): ReactElement {
  const analysis = useProbabilities(game);
  // A flag changes no chance, but does change which ones show.
  usePressedGame(game, () => `${game.getState().minesLeft}`);
  const focused =
    analysis && canSink(game.cellAt(tabStop.x, tabStop.y)) && chanceAt(game, analysis, tabStop);
  return (
    <>
      <Marks aria-hidden translate="no">
        {analysis &&
          closedCells(game, viewport).map((cell) => {
            const { percent, text } = chanceAt(game, analysis, cell);
            const style = { ...placeOf(game.getState(), cell), '--percent': percent };
            return (
              <div key={`${cell.x},${cell.y}`} data-probability={percent} style={style}>
                {text}
              </div>
            );
          })}
      </Marks>
      <Unseen aria-live="polite">
        {focused && labels.solver(hintLabelsOf(locale, labels).chance(focused.text), null)}
      </Unseen>
    </>
  );
}

function HintGuide(props: OverlayProps): ReactElement {
  const { game, hintState, viewport, focusCell, locale, labels } = props;
  const { hint, status } = hintState;
  const geometry = game.getState();
  const latest = useLatest(props);
  /** How far the player has read this hint. */
  const [reading, setReading] = useState({ hint, status, step: 0, isClosed: false });
  const isNew = reading.hint !== hint || reading.status !== status;
  if (isNew) setReading({ hint, status, step: 0, isClosed: false });
  const step = isNew ? 0 : reading.step;
  const words = hintLabelsOf(locale, labels);
  const texts = explain(words, game, hintState).map((text) => labels.solver(text, hint));

  // This brings the cell into view, and lets Enter, F or Escape act.
  useBrowserLayoutEffect(() => {
    const { x, y } = hint ?? latest.current.tabStop;
    if (status === 'ready') focusCell({ x, y });
  }, [hint, status, focusCell, latest]);

  const close = (): void => {
    // An answer that is still to come would open the card again.
    if (status === 'thinking') hintOf(game).set(IDLE);
    else setReading({ ...reading, isClosed: true });
    focusCell(props.tabStop);
  };
  const marks = Object.entries(hint ? marksAt(hint, step) : {}).flatMap(([part, cells]) =>
    cells
      .filter((cell) => isInView(viewport, cell))
      .map((cell) => [`${part} ${cell.x},${cell.y}`, { part, cell }] as const),
  );
  return (
    <>
      <Marks aria-hidden>
        {[...new Map(marks)].map(([key, { part, cell }]) => (
          <div
            key={key}
            data-hint={part}
            data-action={part === 'target' ? hint?.action : undefined}
            style={placeOf(geometry, cell)}
          />
        ))}
      </Marks>
      {texts.length > 0 && !reading.isClosed && (
        <HintCard
          {...{ words, texts, step, geometry }}
          spoken={hint ? cellsSpokenOf(hint) : []}
          onStep={(next) => setReading({ ...reading, step: next })}
          onClose={close}
        />
      )}
    </>
  );
}

/** All that the solver shows. It goes inside the part of the board that scrolls. */
export function Overlay(props: OverlayProps): ReactElement {
  return (
    <>
      {props.probabilities && <Chances {...props} />}
      <HintGuide {...props} />
    </>
  );
}
