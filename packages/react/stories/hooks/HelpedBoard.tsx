import {
  GuessBoard,
  type GuessBoardProps,
  Keypad,
  useMastermind,
  useSuggestion,
} from '@minado/react/mastermind';

export function HelpedBoard(look: Pick<GuessBoardProps, 'theme' | 'locale' | 'scale'>) {
  const game = useMastermind({ attempts: 6 });
  const { suggestion, request } = useSuggestion(game);
  const prompt = suggestion ? (
    `${suggestion.count} codes fit. How about ${suggestion.guess}?`
  ) : (
    <button type="button" onClick={request}>
      Help me
    </button>
  );
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 16, alignItems: 'center' }}>
      <GuessBoard {...look} game={game} prompt={prompt} />
      <Keypad {...look} game={game} />
    </div>
  );
}
