import { createMastermind } from '@minado/core/mastermind';
import { Mastermind, type MastermindProps } from '@minado/react/mastermind';
import { useState } from 'react';

const THEMES = ['classic', 'modern', 'dark', 'high-contrast'] as const;

function halfPlayed() {
  const game = createMastermind({ code: '6127', attempts: 6 });
  for (const guess of ['1234', '5617', '2167']) game.guess(guess);
  return game;
}

export function ThemedViews(props: MastermindProps) {
  const [game] = useState(halfPlayed);
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 8 }}>
      {THEMES.map((theme) => (
        <Mastermind key={theme} {...props} game={game} theme={theme} />
      ))}
    </div>
  );
}
