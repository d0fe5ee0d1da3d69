import { createHangman } from '@minado/core/hangman';
import { Hangman, type HangmanProps } from '@minado/react/hangman';
import { useState } from 'react';

const THEMES = ['classic', 'modern', 'dark', 'high-contrast'] as const;

function play(letters: string) {
  const game = createHangman({
    secret: [{ word: 'penguin', shown: 'G', clue: 'Bird' }, 'rainbow'],
  });
  game.start();
  for (const letter of letters) game.guess(letter);
  return { letters, game };
}

export function ThemedMatches(props: HangmanProps) {
  const [matches] = useState(() => ['naeot', 'paenui', 'naeotsrl'].map(play));
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 8 }}>
      {matches.map(({ letters, game }) =>
        THEMES.map((theme) => (
          <Hangman key={letters + theme} {...props} game={game} theme={theme} />
        )),
      )}
    </div>
  );
}
