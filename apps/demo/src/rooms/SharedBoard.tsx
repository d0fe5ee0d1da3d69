import type { BoardView, GameEvent, Point } from '@minado/core';
import type { RemoteGame } from '@minado/core/remote';
import { Minesweeper, type MinesweeperProps } from '@minado/react';
import {
  type ReactElement,
  type Ref,
  type SyntheticEvent,
  useEffect,
  useRef,
  useState,
} from 'react';
import { useStore } from 'zustand';
import type { RoomAnswer } from '../../server/roomProtocol.js';
import { colourOf } from './colours.js';
import { useRoomText } from './locales/en.js';
import type { RoomLine } from './RoomLine.js';

const POINT_EVERY_MS = 80;

type Deed = { seat: number; kind: 'opened' | 'flagged' | 'unflagged' | 'hit' };
/** A cell for each seat. */
type Places = Readonly<Record<number, Point>>;

export interface SharedBoardProps {
  line: RoomLine;
  room: RoomAnswer;
  board: MinesweeperProps<BoardView> & { game: BoardView; ref: Ref<HTMLDivElement> };
}

function kindOf({ move, state, previous }: GameEvent): Deed['kind'] {
  if (move?.type === 'mark') return move.to === 'none' ? 'unflagged' : 'flagged';
  return state.livesLeft !== previous.livesLeft || state.status === 'lost' ? 'hit' : 'opened';
}

/** Tells the others which cell this player is at, and the last one even after a quick sweep. */
function usePointing({ socket }: RoomLine): (event: SyntheticEvent) => void {
  const wanted = useRef<Point>(undefined);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  return ({ target }) => {
    const { x, y } = (target as HTMLElement).dataset;
    if (x === undefined) return;
    wanted.current = { x: Number(x), y: Number(y) };
    timer.current ??= setTimeout(() => {
      timer.current = undefined;
      if (wanted.current && socket.connected)
        socket.emit('point', wanted.current.x, wanted.current.y);
    }, POINT_EVERY_MS);
  };
}

/** One board for everyone. Each other player's pointer and last move show in their colour. */
export function SharedBoard({ line, room, board }: SharedBoardProps): ReactElement {
  const text = useRoomText();
  const { game } = board;
  const { sync } = game as Partial<RemoteGame>;
  const [pointers, setPointers] = useState<Places>({});
  const [moves, setMoves] = useState<Places>({});
  const [deed, setDeed] = useState<Deed>();
  const point = usePointing(line);

  const answers = useStore(line.view, (view) => view.answers);
  useEffect(() => void sync?.(), [sync, answers]);
  useEffect(() => {
    const onNews = (news: object): void => void sync?.(news);
    const onPointer = (seat: number, x: number, y: number): void =>
      setPointers((all) => ({ ...all, [seat]: { x, y } }));
    line.socket.on('news', onNews).on('pointer', onPointer);
    return () => void line.socket.off('news', onNews).off('pointer', onPointer);
  }, [line, sync]);
  useEffect(
    () =>
      game.subscribe((event) => {
        const { move, by, cells } = event;
        if (!move || !('x' in move) || by === undefined || cells.length === 0) return;
        setMoves((all) => ({ ...all, [by]: { x: move.x, y: move.y } }));
        setDeed({ seat: Number(by), kind: kindOf(event) });
      }),
    [game],
  );

  const others = room.members.filter(({ seat }) => seat !== room.seat);
  const highlights = others.flatMap(({ seat }) => {
    const [at, last] = [room.phase === 'playing' ? pointers[seat] : undefined, moves[seat]];
    const cells = at?.x === last?.x && at?.y === last?.y ? [at] : [at, last];
    return cells.flatMap((cell) => (cell ? { ...cell, color: colourOf(seat) } : []));
  });
  const doer = room.members.find(({ seat }) => seat === deed?.seat);
  return (
    <>
      <Minesweeper {...board} highlights={highlights} onPointerOver={point} onFocus={point} />
      <p className="room-deed free-text">
        {deed && doer && (
          <>
            <i className="room-colour" style={{ background: colourOf(doer.seat) }} />
            <span>{text.deeds[deed.kind](doer.name)}</span>
          </>
        )}
      </p>
    </>
  );
}
