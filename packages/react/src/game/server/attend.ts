// Joins a component to a referee. It loads on first use.
import { type ConnectOptions, connectGame, type RemoteGame } from '@minado/core/remote';
import { invalidProp } from '../../ui/checks.js';
import { listen } from '../../ui/dom.js';
import { guarded } from '../useGameCallbacks.js';
import type { AnyView } from '../view.js';
import type { ServerOptions } from './useServerGame.js';
import { type Move, WaitingGame } from './WaitingGame.js';

type Latest = { readonly current: ServerOptions };

const RETRY_MS = 2000;

function connectOptions(latest: Latest): ConnectOptions {
  const { server, storageKey, storage } = latest.current;
  const {
    url,
    data,
    fetch: first,
  } = typeof server === 'string' ? ({ url: server } as ConnectOptions) : (server as ConnectOptions);
  // A host's `fetch` may close over a token that is renewed.
  const send: ConnectOptions['fetch'] = (...request) =>
    ((latest.current.server as Partial<ConnectOptions> | undefined)?.fetch ?? first ?? fetch)(
      ...request,
    );
  return { url, data, storageKey, storage, fetch: send };
}

function kindOf(view: AnyView): RemoteGame['game'] {
  if ('cellAt' in view) return 'minesweeper';
  return 'alphabet' in view.getState() ? 'hangman' : 'mastermind';
}

function reportResults(game: RemoteGame, latest: Latest): () => void {
  const reported = new Set<string>();
  const report = (): void => {
    const { server } = game.getState();
    for (const each of [server?.givenUp, server]) {
      if (each?.result === undefined || reported.has(each.id)) continue;
      reported.add(each.id);
      guarded(() => latest.current.onResult?.(each.result as Record<string, unknown>));
    }
  };
  report();
  return game.subscribe(report);
}

/**
 * Shows a stand-in, and then the referee's game, until `signal` is aborted. It takes the moves out of
 * `earlyMoves`, which were made while this code was loading.
 */
export function attend(
  standIn: AnyView,
  earlyMoves: Move[],
  latest: Latest,
  show: (view: AnyView) => void,
  signal: AbortSignal,
): void {
  // The prop may have gone while this code was loading, a moment before its effect is stopped.
  if (signal.aborted || !latest.current.server) return;
  const options = connectOptions(latest);
  const waiting = new WaitingGame(standIn, earlyMoves.splice(0), () => void connect());
  const untilGone = (stop: () => void): void => signal.addEventListener('abort', stop);
  let retry: ReturnType<typeof setTimeout> | undefined;

  function begin(game: RemoteGame): void {
    if (game.game !== kindOf(standIn)) {
      game.close();
      throw invalidProp('server', `a referee that deals ${kindOf(standIn)}`, game.game);
    }
    // Another tab may have played meanwhile, and a line that is back need not wait for its next try.
    const catchUp = (): void => void (document.hidden || game.sync());
    untilGone(game.close);
    untilGone(
      listen(window, {
        online: catchUp,
        storage: ({ key }) => key === `${options.storageKey}:server` && catchUp(),
      }),
    );
    untilGone(listen(document, { visibilitychange: catchUp }));
    untilGone(reportResults(game, latest));
    show(game);
    waiting.handOver(game);
  }

  async function connect(): Promise<void> {
    try {
      const game = await connectGame(options);
      if (signal.aborted) game.close();
      else begin(game);
    } catch (error) {
      const { name, code, message } = error as Error & { code: string };
      if (name !== 'Refusal' || code === 'no-referee') console.error(error);
      if (code !== 'unreachable') return waiting.tell({ refusal: { code, reason: message } });
      waiting.tell({ isReconnecting: true });
      if (!signal.aborted) retry = setTimeout(connect, RETRY_MS);
    }
  }

  untilGone(() => clearTimeout(retry));
  show(waiting.view);
  void connect();
}
