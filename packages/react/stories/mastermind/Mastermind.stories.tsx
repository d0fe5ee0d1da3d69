import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Mastermind } from '../../src/mastermind/Mastermind.js';
import { example, LOOK } from '../kit/example.js';
import { staged } from '../kit/staged.js';
import { SlowDeal } from './examples/SlowDeal.js';
import slowDealSource from './examples/SlowDeal.tsx?raw';
import { CODE, GUESSES, stage } from './examples/stages.js';
import { ThemedViews } from './examples/ThemedViews.js';
import themedViewsSource from './examples/ThemedViews.tsx?raw';

const meta: Meta<typeof Mastermind> = {
  title: 'Mastermind/Mastermind',
  component: Mastermind,
  args: { onStart: fn(), onMove: fn(), onEnd: fn() },
  argTypes: {
    digits: { control: { type: 'number', min: 2, max: 8 } },
    colors: { control: { type: 'number', min: 2, max: 9 } },
    attempts: { control: { type: 'number', min: 1, max: 20 } },
  },
};
export default meta;

type Story = StoryObj<typeof Mastermind>;

const after = (...position: Parameters<typeof stage>): Story =>
  staged(Mastermind, stage(...position), [...LOOK, 'hints', 'legend']);

/** Tap pegs or type digits, then guess. Click a peg of the open row to replace it. */
export const Easy: Story = {};
export const Hard: Story = { args: { level: 'hard', theme: 'modern' } };
export const Custom: Story = { args: { digits: 3, colors: 9, attempts: 5, locale: 'pt-BR' } };
/** Digits that were right stay on show, in the code and in the open row. */
export const Playing: Story = after(GUESSES);
/** Each digit of the code answers for one guessed digit only. */
export const Counted: Story = {
  ...after(['1111', '2266'], { rule: 'counted' }),
  args: { theme: 'dark' },
};
/** The board game's rule: two totals, in no order. */
export const Pegs: Story = { ...after(GUESSES, { rule: 'pegs' }), args: { theme: 'modern' } };
export const Won: Story = after([...GUESSES, CODE]);
export const Lost: Story = after(GUESSES, { attempts: 3 });

/** `deal` may answer later, as a server would. The first guess waits for it. */
export const DealtLater: Story = example(SlowDeal, slowDealSource, LOOK);

/** Four views of one game. */
export const EveryTheme: Story = example(ThemedViews, themedViewsSource, ['scale', 'locale']);
