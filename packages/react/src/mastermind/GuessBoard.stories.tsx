import type { Meta, StoryObj } from '@storybook/react-vite';
import { GuessBoard } from './GuessBoard.js';
import { usePlayedGame } from './stories/helpers.js';
import { useSuggestion } from './suggester/useSuggestion.js';

const meta: Meta<typeof GuessBoard> = {
  title: 'Mastermind/GuessBoard',
  component: GuessBoard,
  args: { theme: 'modern' },
  argTypes: { game: { control: false }, prompt: { control: 'text' } },
};
export default meta;

type Story = StoryObj<typeof GuessBoard>;

/** Click the open row, type, and press Enter. */
export const Alone: Story = {
  render: function Alone(props) {
    return <GuessBoard {...props} game={usePlayedGame({ seed: 1 }, ['1234'])} />;
  },
};

/** `useSuggestion` behind a control of your own. */
export const WithOwnHint: Story = {
  render: function WithOwnHint(props) {
    const game = usePlayedGame({ seed: 1 }, ['1234']);
    const { suggestion, request } = useSuggestion(game);
    const prompt = suggestion ? (
      `${suggestion.count} left. How about ${suggestion.guess}?`
    ) : (
      <button type="button" onClick={request}>
        Help me
      </button>
    );
    return <GuessBoard {...props} {...{ game, prompt }} />;
  },
};
