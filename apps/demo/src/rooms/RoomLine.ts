import { io, type Socket } from 'socket.io-client';
import { createStore } from 'zustand';
import type {
  ClientEvents,
  Member,
  Progress,
  RoomAnswer,
  ServerEvents,
} from '../../server/roomProtocol.js';
import { apiUrl } from '../server/address.js';
import { callApi, codeOf } from '../server/api.js';
import { forgetSeat, keepSeat, useSeats } from './seats.js';

/** A push can be lost, so a player asks now and then even with a socket. */
const POLL_MS = { pushed: 5000, unpushed: 1000, pupil: 15_000 };
const LEAST_GAP_MS = 150;
const ENDINGS = ['unknown-room', 'room-expired', 'removed'];

export interface RoomView {
  room?: RoomAnswer;
  /** The server's code, or `unreachable`. */
  problem?: string | undefined;
  /** Counts the answers, after each of which a shared board catches up. */
  answers: number;
}

const later = (a: Progress | undefined, b: Progress | undefined): Progress | undefined =>
  (a?.count ?? -1) > (b?.count ?? -1) ? a : b;

/** Follows a room: by asking, and sooner by a socket where one gets through. */
export class RoomLine {
  readonly view = createStore<RoomView>(() => ({ answers: 0 }));
  readonly socket: Socket<ServerEvents, ClientEvents>;
  readonly code: string;
  #clockOffset = 0;
  #isLinked = false;
  #isOpen = false;
  #isAsking = false;
  #isStale = false;
  /** The number of the latest request, and of the latest that was answered. */
  #asked = 0;
  #shown = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(code: string) {
    this.code = code;
    this.socket = io({
      path: new URL(apiUrl('socket'), location.href).pathname,
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      autoConnect: false,
      forceNew: true,
      auth: (give) => give({ code, ...this.#keys() }),
    });
    const onLinked = (isLinked: boolean): void => {
      this.#isLinked = isLinked;
      this.refresh();
    };
    this.socket
      .on('room', this.refresh)
      .on('linked', onLinked)
      .on('disconnect', () => onLinked(false))
      .on('progress', (round, seat, progress) => this.#noteProgress(round, seat, progress));
  }

  /** The server's time. */
  readonly now = (): number => performance.now() + this.#clockOffset;

  /** Returns a function that stops following the room. */
  open(): () => void {
    const page = new AbortController();
    for (const type of ['online', 'visibilitychange']) addEventListener(type, this.refresh, page);
    this.#isOpen = true;
    this.refresh();
    return () => {
      page.abort();
      this.#isOpen = false;
      clearTimeout(this.#timer);
      this.socket.disconnect();
    };
  }

  /** Does something in the room. It rejects if the server refuses. */
  async act(action: string, details: object = {}): Promise<void> {
    const [number, began] = [++this.#asked, performance.now()];
    const room = await callApi<RoomAnswer>(`rooms/${this.code}/${action}`, {
      ...this.#keys(),
      ...details,
    });
    if (action === 'delete' || number < this.#shown) return;
    this.#shown = number;
    this.#clockOffset = room.now - (began + performance.now()) / 2;
    this.#show(room);
    // A socket is admitted to its seat as it connects.
    if (action === 'join') this.socket.disconnect();
    // A new seat or round asks at another pace.
    if (action !== 'state') this.refresh();
    if (this.#isOpen && (room.isOwner || room.seat) && !this.socket.active) this.socket.connect();
  }

  readonly refresh = (): void => {
    this.#isStale = true;
    if (this.#isOpen && !this.#isAsking) void this.#ask();
  };

  #keys(): object {
    const { key, ownerKey } = useSeats.getState()[this.code] ?? {};
    return { key, ownerKey };
  }

  async #ask(): Promise<void> {
    clearTimeout(this.#timer);
    this.#isAsking = true;
    this.#isStale = false;
    const problem = await this.act('state').then(() => undefined, codeOf);
    this.view.setState({ problem });
    await new Promise((resolve) => setTimeout(resolve, LEAST_GAP_MS));
    this.#isAsking = false;
    if (!problem || !ENDINGS.includes(problem))
      this.#timer = setTimeout(this.refresh, this.#isStale ? 0 : this.#nextPoll());
    else if (problem !== 'removed') forgetSeat(this.code);
  }

  #nextPoll(): number {
    const { room, problem } = this.view.getState();
    if (!room || problem) return 2 * POLL_MS.unpushed;
    if (!room.isOwner && (!room.seat || room.mode === 'class')) return POLL_MS.pupil;
    const untilEnd =
      room.phase === 'playing' ? Math.max(0, room.endsAt - this.now()) : Number.POSITIVE_INFINITY;
    return Math.min(untilEnd, this.#isLinked ? POLL_MS.pushed : POLL_MS.unpushed);
  }

  #show(room: RoomAnswer): void {
    const { room: before, answers } = this.view.getState();
    // A push may have overtaken this answer.
    const known = before?.round === room.round && room.phase === 'playing' ? before.members : [];
    const members = room.members.map((member): Member => {
      const pushed = known.find(({ seat }) => seat === member.seat)?.progress;
      return { ...member, progress: later(pushed, member.progress) };
    });
    const { game, mode, expiresAt } = room;
    if (this.#isOpen && (room.isOwner || room.seat))
      keepSeat(this.code, { about: { game, mode }, expiresAt });
    this.view.setState({ room: { ...room, members }, answers: answers + 1, problem: undefined });
  }

  #noteProgress(round: number, seat: number, progress: Progress): void {
    const { room } = this.view.getState();
    if (room?.round !== round || room.phase !== 'playing') return;
    const members = room.members.map((member) =>
      member.seat === seat ? { ...member, progress: later(member.progress, progress) } : member,
    );
    this.view.setState({ room: { ...room, members } });
  }
}
