import type { Meta, StoryObj } from '@storybook/react-vite';
import { GuessBoard } from './GuessBoard.js';
import { Keypad } from './Keypad.js';
import { useMastermind } from './useMastermind.js';

const meta: Meta<typeof Keypad> = {
  title: 'Mastermind/Keypad',
  component: Keypad,
  args: { theme: 'modern' },
  argTypes: { game: { control: false }, children: { control: false } },
};
export default meta;

/** Parts of the same game work together wherever they are on the page. */
export const BesideABoard: StoryObj<typeof Keypad> = {
  render: function BesideABoard({ theme, scale, locale }) {
    const shared = { game: useMastermind({ attempts: 6 }), theme, scale, locale };
    return (
      <div style={{ display: 'flex', flexWrap: 'wrap', gap: 16, alignItems: 'center' }}>
        <GuessBoard {...shared} />
        <Keypad {...shared} />
      </div>
    );
  },
};
