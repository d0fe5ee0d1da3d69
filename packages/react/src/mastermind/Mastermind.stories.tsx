import { dealMastermind, type MastermindOptions } from '@minado/core/mastermind';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Shelf } from '../common/stories/shelves.js';
import { Mastermind } from './Mastermind.js';
import { usePlayedGame } from './stories/helpers.js';

const meta: Meta<typeof Mastermind> = {
  title: 'Mastermind/Mastermind',
  component: Mastermind,
  args: { onStart: fn(), onMove: fn(), onEnd: fn() },
  argTypes: {
    level: { control: 'inline-radio', options: ['easy', 'medium', 'hard'] },
    rule: { control: 'inline-radio', options: ['positional', 'counted', 'pegs'] },
    digits: { control: { type: 'number', min: 2, max: 8 } },
    colors: { control: { type: 'number', min: 2, max: 9 } },
    attempts: { control: { type: 'number', min: 1, max: 20 } },
    seed: { control: 'text' },
    code: { control: false },
    game: { control: false },
    deal: { control: false },
  },
};
export default meta;

type Story = StoryObj<typeof Mastermind>;

const CODE = '6127';
const GUESSES = ['1234', '5617', '2167'];
const DEAL_DELAY_MS = 1500;

function staged(options: MastermindOptions, guesses: string[], args: Story['args'] = {}): Story {
  return {
    args,
    parameters: {
      docs: { source: { code: '<Mastermind game={game} />' } },
      controls: { include: ['theme', 'scale', 'locale', 'hints', 'legend'] },
    },
    render: function Staged(props) {
      return <Mastermind {...props} game={usePlayedGame({ code: CODE, ...options }, guesses)} />;
    },
  };
}

/** Tap pegs or type digits, then guess. Click a peg of the open row to replace it. */
export const Easy: Story = {};
export const Hard: Story = { args: { level: 'hard', theme: 'modern' } };
export const Custom: Story = { args: { digits: 3, colors: 9, attempts: 5, locale: 'pt-BR' } };
/** Digits that were right stay on show, in the code and in the open row. */
export const Playing: Story = staged({}, GUESSES);
/** Each digit of the code answers for one guessed digit only. */
export const Counted: Story = staged({ rule: 'counted' }, ['1111', '2266'], { theme: 'dark' });
/** The board game's rule: two totals, in no order. */
export const Pegs: Story = staged({ rule: 'pegs' }, GUESSES, { theme: 'modern' });
export const Won: Story = staged({}, [...GUESSES, CODE]);
export const Lost: Story = staged({ attempts: 3 }, GUESSES);

/** `deal` may answer later, as a server would. The first guess waits for it. */
export const DealtLater: Story = {
  args: {
    deal: async ({ digits, colors, seed }) => {
      await new Promise((resolve) => setTimeout(resolve, DEAL_DELAY_MS));
      return dealMastermind({ digits, colors, seed });
    },
  },
};

/** Four views of one game. */
export const EveryTheme: Story = {
  parameters: { controls: { include: ['scale', 'locale'] } },
  render: function EveryTheme({ scale, locale }) {
    const game = usePlayedGame({ code: CODE, attempts: 6 }, GUESSES);
    return (
      <Shelf>
        {(['classic', 'modern', 'dark', 'high-contrast'] as const).map((theme) => (
          <Mastermind key={theme} {...{ game, theme, scale, locale }} />
        ))}
      </Shelf>
    );
  },
};
