import type { Meta, StoryObj } from '@storybook/react-vite';
import { pageExample } from '../kit/example.js';
import { ButtonGrid } from './ButtonGrid.js';
import buttonGridSource from './ButtonGrid.tsx?raw';
import { Coach } from './Coach.js';
import coachSource from './Coach.tsx?raw';
import { HelpedBoard } from './HelpedBoard.js';
import helpedBoardSource from './HelpedBoard.tsx?raw';
import { LevelMenu } from './LevelMenu.js';
import levelMenuSource from './LevelMenu.tsx?raw';
import { PlanetHangman } from './PlanetHangman.js';
import planetHangmanSource from './PlanetHangman.tsx?raw';
import { SidebarGame } from './SidebarGame.js';
import sidebarGameSource from './SidebarGame.tsx?raw';

// These show on pages of prose, and not in the sidebar.
const meta: Meta = { title: 'Examples/Hooks', tags: ['!dev', '!autodocs'] };
export default meta;

export const OwnLayout: StoryObj = {
  ...pageExample(SidebarGame, sidebarGameSource, ['theme', 'locale', 'scale']),
  args: { scale: 1.5 },
};
export const OwnCells: StoryObj = pageExample(ButtonGrid, buttonGridSource, []);
export const Solver: StoryObj = {
  ...pageExample(Coach, coachSource, ['theme', 'locale', 'scale']),
  args: { scale: 1.5, theme: 'modern' },
};
export const OwnHangman: StoryObj = {
  ...pageExample(PlanetHangman, planetHangmanSource, ['theme', 'locale', 'scale']),
  args: { theme: 'modern' },
};
export const OwnMastermind: StoryObj = {
  ...pageExample(HelpedBoard, helpedBoardSource, ['theme', 'locale', 'scale']),
  args: { theme: 'modern' },
};
export const Session: StoryObj = {
  ...pageExample(LevelMenu, levelMenuSource, ['theme', 'locale', 'scale']),
  args: { theme: 'modern' },
};
