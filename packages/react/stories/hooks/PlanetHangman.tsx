import { useGameState } from '@minado/react';
import { Hangman, type HangmanProps, useHangman } from '@minado/react/hangman';

export function PlanetHangman(props: HangmanProps) {
  const game = useHangman({ words: ['Mercury', 'Venus', 'Jupiter', 'Saturn', 'Neptune'] });
  const status = useGameState(game, (state) => state.status);
  const guessVowels = () => {
    for (const vowel of 'AEIOU') game.guess(vowel);
  };
  return (
    <>
      <Hangman {...props} game={game} />
      <p>
        <button type="button" onClick={guessVowels} disabled={status !== 'playing'}>
          Try every vowel
        </button>
      </p>
    </>
  );
}
