import { type BoardView, type Level, presets } from '@minado/core';
import type { HangmanView } from '@minado/core/hangman';
import type { MastermindView, Level as WordLevel } from '@minado/core/mastermind';
import type { RemoteGame } from '@minado/core/remote';
import { Minesweeper, type MinesweeperProps, useMinesweeper, useServerGame } from '@minado/react';
import { Hangman, useHangman } from '@minado/react/hangman';
import { Mastermind, useMastermind } from '@minado/react/mastermind';
import { type ReactElement, useCallback, useEffect } from 'react';
import type { RoomAnswer } from '../../server/roomProtocol.js';
import { isTouchScreen, useComforts } from '../options/comforts.js';
import { apiUrl } from '../server/address.js';
import { useLook } from '../shell/useLook.js';
import { webStorage } from '../storage/webStorage.js';
import type { RoomLine } from './RoomLine.js';
import { useSecondsUntil } from './RoundClock.js';
import { SharedBoard } from './SharedBoard.js';
import { gameKeyOf, useSeats } from './seats.js';

interface GameProps {
  line: RoomLine;
  room: RoomAnswer;
  /** The referee holds a request that comes a moment early, so everyone's game opens together. */
  isDue: boolean;
}

function useSeatedGame<View extends BoardView | HangmanView | MastermindView>(
  standIn: View,
  { line, room: { code, round, phase }, isDue }: GameProps,
): View {
  const key = useSeats((seats) => seats[code]?.key);
  const server = isDue ? { url: apiUrl('games'), data: { room: code, key, round } } : undefined;
  const view = useServerGame(standIn, {
    server,
    storageKey: gameKeyOf(code),
    storage: webStorage,
    // Without a socket, a pupil would otherwise wait long to hear that the result is in.
    onResult: line.refresh,
  });
  // The end of a round cuts a game short, and shows its secret.
  const { sync } = view as Partial<RemoteGame>;
  useEffect(() => void (phase === 'over' && sync?.()), [phase, sync]);
  return view;
}

/** So that typing works at once. */
function useFocusWhen(isReady: boolean): (root: HTMLElement | null) => void {
  return useCallback((root) => void (isReady && root?.focus({ preventScroll: true })), [isReady]);
}

function Board(props: GameProps): ReactElement {
  const { line, room } = props;
  const { level, width, height, mines, lives, isTimed } = room.options;
  const standIn = useMinesweeper({
    level: level as Level,
    width,
    height,
    mines,
    lives: room.mode === 'race' ? undefined : lives,
  });
  const comforts = useComforts();
  const board: MinesweeperProps<BoardView> & { game: BoardView } = {
    ...useLook(),
    ...comforts,
    game: useSeatedGame<BoardView>(standIn, props),
    scale: (width ?? presets[level as Level].width) > presets.beginner.width ? 1.5 : 2,
    flagSwitch: isTouchScreen(),
    hideClock: comforts.hideClock || (room.mode === 'class' && !isTimed),
  };
  return room.mode === 'together' ? (
    <SharedBoard {...{ line, room, board }} />
  ) : (
    <Minesweeper {...board} />
  );
}

function Words(props: GameProps): ReactElement {
  const game = useSeatedGame<HangmanView>(useHangman(), props);
  return (
    <Hangman
      ref={useFocusWhen('sync' in game)}
      {...useLook()}
      game={game}
      picture={props.room.options.picture}
    />
  );
}

function Code(props: GameProps): ReactElement {
  const game = useSeatedGame<MastermindView>(
    useMastermind({ level: props.room.options.level as WordLevel }),
    props,
  );
  return <Mastermind ref={useFocusWhen('sync' in game)} {...useLook()} game={game} />;
}

const GAMES = { minesweeper: Board, hangman: Words, mastermind: Code };

/** A player's own game of one round, under a countdown until it starts. */
export function RoomGame({ line, room }: Omit<GameProps, 'isDue'>): ReactElement {
  const count = useSecondsUntil(line, room.mode === 'race' ? room.startsAt : 0);
  const Game = GAMES[room.game];
  return (
    <div className="room-game">
      <div inert={count > 0}>
        <Game {...{ line, room }} isDue={count <= 1} />
      </div>
      {count > 0 && (
        <b className="room-countdown" role="status">
          {count}
        </b>
      )}
    </div>
  );
}
