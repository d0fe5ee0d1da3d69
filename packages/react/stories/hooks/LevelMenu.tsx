import { createMastermind, loadMastermind, saveMastermind } from '@minado/core/mastermind';
import { useSession } from '@minado/react';
import { Mastermind, type MastermindProps } from '@minado/react/mastermind';

const LEVELS = ['easy', 'medium', 'hard'] as const;

export function LevelMenu(props: MastermindProps) {
  const { game, begin, askFirst } = useSession({
    storageKey: 'my-mastermind',
    create: () => createMastermind(),
    save: saveMastermind,
    load: (save) => loadMastermind(save),
  });
  return (
    <>
      <p style={{ display: 'flex', gap: 4 }}>
        {LEVELS.map((level) => (
          <button
            key={level}
            type="button"
            onClick={() => askFirst(() => begin(createMastermind({ level })))}
          >
            New {level} game
          </button>
        ))}
      </p>
      <Mastermind {...props} game={game} />
    </>
  );
}
