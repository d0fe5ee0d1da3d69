import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import {
  Board,
  type CellInfo,
  FaceButton,
  LedDisplay,
  Minesweeper,
  useElapsed,
  useFace,
  useGameState,
  useMinesweeper,
} from '../../index.js';
// The whole file, so that the code on show has its imports.
import source from './recipes.stories.tsx?raw';

const meta: Meta = {
  title: 'Recipes/Change the look',
  parameters: { controls: { disable: true, include: [] }, docs: { source: { code: source } } },
};
export default meta;

/** The hooks and the parts, in a layout of your own. They share nothing but the game. */
export const CustomLayout: StoryObj = {
  render: function SidebarGame() {
    const game = useMinesweeper({ width: 12, height: 9, mines: 14, firstClick: 'opening' });
    const { status, minesLeft, canUndo, paused } = useGameState(game);
    const seconds = useElapsed(game) / 1000;
    return (
      <div style={{ display: 'flex', flexWrap: 'wrap', gap: 16 }}>
        <Board game={game} scale={2} />
        <div style={{ display: 'grid', gap: 8, alignContent: 'start', justifyItems: 'center' }}>
          <FaceButton face={useFace(game)} onClick={game.restart} scale={2} />
          <LedDisplay value={minesLeft} scale={2} />
          <LedDisplay value={seconds} kind="time" scale={2} />
          <button type="button" onClick={game.undo} disabled={!canUndo}>
            Undo
          </button>
          <button type="button" onClick={game.pause} disabled={status !== 'playing' || paused}>
            Pause
          </button>
        </div>
      </div>
    );
  },
};

/** A custom theme names a `base`, and replaces any of its colours. */
export const CustomTheme: StoryObj = {
  render: () => (
    <Minesweeper
      scale={2}
      theme={{
        base: 'modern',
        ground: '#f3efe0',
        shadow: '#d9d2b6',
        covered: '#3d7a3a',
        display: '#24401f',
      }}
    />
  ),
};

const renderCell = ({ state }: CellInfo): ReactNode =>
  state === 'flag' ? <span style={{ color: 'white' }}>♥</span> : undefined;

/** `renderCell` draws on a blank tile, or returns `undefined` to keep the theme's art. */
export const CustomCell: StoryObj = {
  render: () => (
    <Minesweeper scale={2} theme="modern" labels={{ flag: 'Heart' }} renderCell={renderCell} />
  ),
};
