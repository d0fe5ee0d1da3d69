// Loaded only by a board with `effects`. It draws over cells that already show the move's result, so
// the game never waits for it.
import type { BoardView, GameEvent, Point } from '@minado/core';
import { type ReactElement, type RefObject, useEffect, useRef } from 'react';
import { styled } from 'styled-components';
import { pointOf } from '../../game/cells.js';
import { byLook, px, RESET, variable } from '../../ui/css.js';
import { columnsAcross, WELL_DEPTH } from '../board/geometry.js';
import { type Area, blast, celebration, type Inks, ripple, type Scene } from './scenes.js';

/** It shows only while something moves, so a board at rest has no layer to pay for. Its `order` tells the look. */
const Canvas = styled.canvas.withConfig({ componentId: 'minado-effects' })`
  ${RESET}
  position: absolute;
  top: ${px(WELL_DEPTH)};
  left: ${px(WELL_DEPTH)};
  display: none;
  order: ${byLook('1', '0')};
  image-rendering: auto;
  pointer-events: none;
  &[data-effect] { display: block; }
`;

/** More pixels than this cost a cheap phone frames, and nobody sees them on what moves. */
const MOST_PIXEL_RATIO = 2;
const SHAKE = { translate: ['0', '-3px 2px', '3px -2px', '-2px -1px', '1px 1px', '0'] };
const SHAKE_MS = 280;

function inksOf(canvas: HTMLElement): Inks {
  const style = getComputedStyle(canvas);
  const ink = (name: string): string => style.getPropertyValue(variable(name)).trim();
  return {
    ...{ covered: ink('covered'), light: ink('light'), shadow: ink('shadow') },
    ...{ danger: ink('danger'), face: ink('face') },
    confetti: ['number-1', 'number-2', 'number-3', 'number-6', 'face'].map(ink),
    isPixelArt: style.order === '1',
  };
}

/** What lies between the position before a move and the one after it, as far as it is in view. */
function scenesOf(game: BoardView, event: GameEvent, area: Area, inks: Inks): [string, Scene][] {
  const { move, cells, state, previous } = event;
  if (!move || !('x' in move)) return [];
  const placed = ({ x, y }: Point): Point => ({
    x: x + (state.topology === 'hex' ? (y % 2) / 2 : 0),
    y,
  });
  const [opened, hit]: [Point[], Point[]] = [[], []];
  for (const cell of cells) {
    const { x, y } = pointOf(state.width, cell);
    if (x < area.x - 2 || y < area.y - 1 || x > area.x + area.width || y > area.y + area.height)
      continue;
    const shown = game.cellAt(x, y);
    if (shown === 'exploded') hit.push(placed({ x, y }));
    else if (typeof shown === 'number' || shown === 'mine') opened.push(placed({ x, y }));
  }
  const scenes: [string, Scene][] = hit.map((cell) => ['blast', blast(cell, inks)]);
  if (opened.length > 0) scenes.unshift(['ripple', ripple(placed(move), opened, inks)]);
  if (state.status === 'won' && previous.status !== 'won')
    scenes.push(['celebration', celebration(area, inks)]);
  return scenes;
}

function playEffects(game: BoardView, grid: HTMLElement, canvas: HTMLCanvasElement): () => void {
  const scroller = grid.parentElement as HTMLElement;
  const pen = canvas.getContext('2d');
  let running: { name: string; scene: Scene; since?: number }[] = [];
  let [frame, cellSize] = [0, 0];
  const areaNow = (): Area => ({
    x: scroller.scrollLeft / cellSize,
    y: scroller.scrollTop / cellSize,
    width: scroller.clientWidth / cellSize,
    height: scroller.clientHeight / cellSize,
  });

  function stop(): void {
    cancelAnimationFrame(frame);
    running = [];
    canvas.removeAttribute('data-effect');
  }

  function draw(now: number): void {
    if (!pen) return;
    const area = areaNow();
    const scale = canvas.width / area.width;
    pen.setTransform(scale, 0, 0, scale, -area.x * scale, -area.y * scale);
    pen.clearRect(area.x, area.y, area.width + 1, area.height + 1);
    running = running.filter((effect) => {
      effect.since ??= now;
      pen.globalAlpha = 1;
      return effect.scene(pen, now - effect.since);
    });
    if (running.length > 0) frame = requestAnimationFrame(draw);
    else stop();
  }

  const unsubscribe = game.subscribe((event) => {
    // Whatever was moving belongs to a position that is gone.
    const isAnother = event.move ? event.move.type === 'undo' : event.cells.length > 0;
    if (isAnother || event.state.paused) stop();
    if (!pen || event.cells.length === 0 || event.move?.type === 'mark') return;
    cellSize = grid.offsetWidth / columnsAcross(event.state);
    const scenes = cellSize > 0 ? scenesOf(game, event, areaNow(), inksOf(canvas)) : [];
    if (scenes.length === 0) return;
    if (running.length === 0) {
      const { clientWidth, clientHeight } = scroller;
      const ratio = Math.min(MOST_PIXEL_RATIO, devicePixelRatio);
      Object.assign(canvas, { width: clientWidth * ratio, height: clientHeight * ratio });
      Object.assign(canvas.style, { width: `${clientWidth}px`, height: `${clientHeight}px` });
      frame = requestAnimationFrame(draw);
    }
    running.push(...scenes.map(([name, scene]) => ({ name, scene })));
    canvas.dataset.effect = [...new Set(running.map(({ name }) => name))].join(' ');
    if (scenes.some(([name]) => name === 'blast')) scroller.animate(SHAKE, SHAKE_MS);
  });
  return () => {
    unsubscribe();
    stop();
  };
}

interface EffectsProps {
  game: BoardView;
  grid: RefObject<HTMLElement | null>;
}

export function Effects({ game, grid }: EffectsProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(
    // A test DOM has no sizes, and complains of a canvas that is drawn on.
    () =>
      grid.current && canvas.current && typeof ResizeObserver !== 'undefined'
        ? playEffects(game, grid.current, canvas.current)
        : undefined,
    [game, grid],
  );
  return <Canvas ref={canvas} aria-hidden />;
}
