import { createMastermind, loadMastermind, saveMastermind } from '@minado/core/mastermind';
import { useSession } from '@minado/react';
import { Mastermind } from '@minado/react/mastermind';

export function Game() {
  const { game, begin, askFirst } = useSession({
    storageKey: 'my-mastermind',
    create: () => createMastermind(),
    save: saveMastermind,
    load: (save) => loadMastermind(save),
    onEnd: (ended, { id }) => console.log(id, ended.getState().status),
  });
  const playHard = () => askFirst(() => begin(createMastermind({ level: 'hard' })));
  return (
    <>
      <button onClick={playHard}>Hard</button>
      <Mastermind game={game} />
    </>
  );
}
