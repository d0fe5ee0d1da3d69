import { type BoardView, createGame, type Deal, type Game } from '@minado/core';
import { loadGame, saveGame } from '@minado/core/replay';
import { askFirst } from '../../game/keeping/question.js';
import { useSession } from '../../game/keeping/useSession.js';
import { useServerGame } from '../../game/server/useServerGame.js';
import { checkViewLike, useLoggedDealErrors } from '../../game/useOwnGame.js';
import { restart } from '../../game/view.js';
import { forgivingRescue, noGuessDeal } from '../hints/loading.js';
import type { MinesweeperOptions } from '../useMinesweeper.js';
import type { WindowProps } from './props.js';
import { boardOf, customBoardOf, type SettingsHandle, type WindowSettings } from './settings.js';

export interface WindowGame {
  game: BoardView;
  /** Changes some settings and begins a game by them, after asking. Null if the host allows none. */
  startWith: ((change: Partial<WindowSettings>) => void) | null;
}

const gradeOf = ({
  noGuess,
  difficulty,
}: WindowSettings): Pick<MinesweeperOptions, 'difficulty'> =>
  noGuess && difficulty !== 'any' ? { difficulty } : {};

const dealOf = (settings: WindowSettings): Deal | undefined =>
  settings.noGuess ? (request) => noGuessDeal({ ...request, ...gradeOf(settings) }) : undefined;

function gameOf(settings: WindowSettings): Game {
  const { questionMarks } = settings;
  const board: MinesweeperOptions = boardOf(settings);
  const rescue = board.forgiving ? forgivingRescue : undefined;
  return createGame({ ...board, questionMarks, rescue, deal: dealOf(settings) });
}

export function useWindowGame(props: WindowProps, handle: SettingsHandle): WindowGame {
  const { onNewGame, settings: owned, storage, onStorageProblem } = props;
  const session = useSession({
    storageKey: (props.game ?? props.server) ? undefined : props.storageKey,
    storage,
    onStorageProblem,
    // Settings that the host owns choose the game, as props do.
    fit: JSON.stringify(['window', owned?.level, owned?.custom, owned?.noGuess, owned?.difficulty]),
    create: () => gameOf(handle.settings),
    save: saveGame,
    load: (save) => loadGame(save, { deal: dealOf(handle.read()), rescue: forgivingRescue }),
  });
  const served = useServerGame<BoardView>(session.game, props.game ? {} : props);
  const game = props.game ?? served;
  const hostGame = game === session.game ? undefined : game;
  useLoggedDealErrors(session.game);
  checkViewLike(session.game, props.game);

  function startWith(change: Partial<WindowSettings>): void {
    const { level, questionMarks } = game.getState();
    const current =
      level === 'custom' ? { level, custom: customBoardOf(game.getState()) } : { level };
    askFirst(game, () => {
      const next = { ...handle.read(), ...current, questionMarks, ...change };
      handle.change(change);
      if (hostGame) {
        // Options that are equal to the last would leave the host's game as it is.
        restart(hostGame);
        onNewGame?.({ ...boardOf(next), questionMarks, noGuess: next.noGuess, ...gradeOf(next) });
      } else {
        session.begin(gameOf(next));
      }
    });
  }

  return {
    game,
    startWith: hostGame && !onNewGame ? null : startWith,
  };
}
