import { type BoardView, type Level, presets } from '@minado/core';
import type { HangmanView } from '@minado/core/hangman';
import type { MastermindView, Level as WordLevel } from '@minado/core/mastermind';
import type { RemoteGame } from '@minado/core/remote';
import { Minesweeper, useMinesweeper, useServerGame } from '@minado/react';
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
import { SharedBoard, type SharedBoardProps } from './SharedBoard.js';
import { gameKeyOf, useSeats } from './seats.js';

interface GameProps {
  line: RoomLine;
  room: RoomAnswer;
  /** The referee holds a request that comes a moment early, so everyone's game opens together. */
  isDue: boolean;
  isOpen: boolean;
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
    // Pupils get no push when a game ends, and they poll rarely.
    onResult: line.refresh,
  });
  // The end of a round cuts a game short, and shows its secret.
  const { sync } = view as Partial<RemoteGame>;
  useEffect(() => void (phase === 'over' && sync?.()), [phase, sync]);
  return view;
}

const focusRoot = (root: HTMLElement): void => root.focus({ preventScroll: true });

function focusBoard(root: HTMLElement): void {
  root
    .querySelector<HTMLElement>('[role="gridcell"][tabindex="0"]')
    ?.focus({ preventScroll: true });
}

/** A race is opened in the middle of its board. */
function showOpening(root: HTMLElement): void {
  const scroller = root.querySelector('[role="grid"]')?.parentElement;
  scroller?.scrollTo(
    (scroller.scrollWidth - scroller.clientWidth) / 2,
    (scroller.scrollHeight - scroller.clientHeight) / 2,
  );
  focusBoard(root);
}

/** A ref that readies a game for the keys, once it has come from the server and its countdown is over. */
function useArrival(
  game: object,
  { isOpen }: GameProps,
  arrive: (root: HTMLElement) => void,
): (root: HTMLElement | null) => void {
  const isReady = isOpen && 'sync' in game;
  return useCallback((root) => void (isReady && root && arrive(root)), [isReady, arrive]);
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
  const game = useSeatedGame<BoardView>(standIn, props);
  const board: SharedBoardProps['board'] = {
    ...useLook(),
    ...comforts,
    game,
    ref: useArrival(game, props, room.mode === 'race' ? showOpening : focusBoard),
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
      ref={useArrival(game, props, focusRoot)}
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
  return <Mastermind ref={useArrival(game, props, focusRoot)} {...useLook()} game={game} />;
}

const GAMES = { minesweeper: Board, hangman: Words, mastermind: Code };

/** A player's own game of one round, under a countdown until it starts. */
export function RoomGame({ line, room }: Pick<GameProps, 'line' | 'room'>): ReactElement {
  const count = useSecondsUntil(line, room.mode === 'race' ? room.startsAt : 0);
  const Game = GAMES[room.game];
  return (
    <div className="room-game">
      <div inert={count > 0}>
        <Game {...{ line, room }} isDue={count <= 1} isOpen={count === 0} />
      </div>
      {count > 0 && (
        <b className="room-countdown" role="status">
          {count}
        </b>
      )}
    </div>
  );
}
