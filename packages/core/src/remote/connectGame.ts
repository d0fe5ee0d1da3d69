import { checkOptions } from '../common/checks.js';
import { invalid } from '../common/errors.js';
import type { HangmanView } from '../hangman/types.js';
import type { MastermindView } from '../mastermind/types.js';
import type { BoardView } from '../minesweeper/types.js';
import {
  type Answer,
  type Ask,
  type GameName,
  MOST_MOVES_AT_ONCE,
  randomText,
  VERSION,
} from '../referee/protocol.js';
import { type Fetch, Line, RefusedError } from './Line.js';
import { type MemoryOptions, memoryOf } from './memory.js';
import { KEY_BYTES, Session } from './Session.js';

/** The options of `connectGame`. */
export interface ConnectOptions extends MemoryOptions {
  /** Where the referee's `fetch` is served. */
  url: string;
  /** Any JSON value, for the referee's `begin`. */
  data?: unknown;
  /** Sends each request, such as with a header of yours. Default: the platform's `fetch`. */
  fetch?: Fetch | undefined;
}

type AnyView = BoardView | HangmanView | MastermindView;

/** A view of a game on a server. */
export type RemoteGame<View extends AnyView = BoardView> = Omit<View, 'play'> & {
  readonly game: GameName;
  /** Settles once the server has answered, and rejects if it refuses. On a dead line, it waits. A malformed move throws at once. */
  play(move: Parameters<NonNullable<View['play']>>[0]): Promise<void>;
  /** Asks for what other players or tabs have done meanwhile. With the `news` from the referee's `onChange`, it asks only if it has missed some. */
  sync(news?: object): Promise<void>;
  /** Stops sending. With a `storageKey`, the unsent moves wait for the next connection. */
  close(): void;
};

const TRIES = 4;

async function firstAnswer(line: Line, ask: Ask): Promise<Answer> {
  for (;;) {
    const answer = await line.send(ask);
    if (answer) return answer;
    if (line.failures === TRIES)
      throw new RefusedError({ code: 'unreachable', reason: 'The server cannot be reached.' });
    await line.pause();
  }
}

/**
 * Begins a game on a referee, or goes on with the one under `storageKey`. It rejects with an error that
 * has a `code` if the server refuses, and with the code `unreachable` if four tries get no answer.
 */
export async function connectGame<View extends AnyView = BoardView>(
  options: ConnectOptions,
): Promise<RemoteGame<View>> {
  checkOptions(options, '{ url }');
  const { url, data, fetch: send = fetch } = options;
  if (typeof url !== 'string' || !url)
    throw invalid('invalid-option', 'url', 'the address of a referee', url);
  const [line, memory, fit] = [new Line(url, send), memoryOf(options), JSON.stringify([url, data])];
  const kept = memory.read();
  const resumed = kept?.fit === fit ? kept : undefined;
  const { key, moves } = resumed ?? { key: randomText(KEY_BYTES), moves: [] };
  // Stored first, so that a page which closes before its answer comes back to the same game.
  if (!kept) memory.write({ fit, key, moves });

  const begin = { data, previous: resumed ? undefined : kept?.key };
  const ask = (more: Partial<Ask>): Promise<Answer> =>
    firstAnswer(line, { version: VERSION, key, ...more });
  // Moves from before a reload belong to their own game, and never to one that is begun in its place.
  for (let sent = 0; sent < moves.length; sent += MOST_MOVES_AT_ONCE) {
    await ask({ moves: moves.slice(sent, sent + MOST_MOVES_AT_ONCE) }).catch(
      (error: RefusedError) => {
        if (error.code !== 'unknown-game') throw error;
      },
    );
  }
  const first = await ask({ begin }).catch((error: RefusedError) =>
    // A process that still knew the key has now forgotten it.
    error.code === 'unknown-game' && resumed ? ask({ begin }) : Promise.reject(error),
  );
  const session = new Session({ line, memory, fit, data, key }, first);

  const view = {
    game: first.game,
    getState: () => session.state,
    subscribe: (listener: () => void) => session.listeners.add(listener),
    play: (move: { type: string }) => session.play(move),
    sync: (news?: Answer) => (news?.version ? session.hear(news) : session.sync()),
    close: () => session.close(),
    elapsed: () => session.elapsed(),
    cellAt: (x: number, y: number) => session.mirror.cellAt(x, y),
    neighbours: (x: number, y: number) => session.mirror.neighbours(x, y),
  };
  const { elapsed, cellAt, neighbours, ...words } = view;
  return (first.game === 'minesweeper' ? view : words) as unknown as RemoteGame<View>;
}
