import { stopAll } from '../../ui/cleanup.js';
import { createStore, type Store } from '../../ui/store.js';
import { type AnyEvent, isOver } from '../view.js';
import { awayOf } from './away.js';
import { type AnyGame, createHandle } from './handle.js';
import { hasProgress, questionOf, storageOf } from './question.js';
import { checkRecord, digest, type GameRecord, newId, RECORD_VERSION } from './record.js';
import { openSlot, type StorageOptions } from './storage.js';

/** Which game a session holds. */
export interface Identity<Note> {
  /** The same in every tab and after a reload, and new for each game. */
  readonly id: string;
  /** What `begin` was given with this game. It outlasts a retry, and not a restart. */
  readonly note: Note | undefined;
}

export interface KeepingOptions<Game, Note> extends StorageOptions {
  /** Turns a game into text, as `saveGame` does. */
  save(game: Game): string;
  /** Turns that text into a game again, with its way of dealing. It throws if the text is damaged. */
  load(save: string): Game;
  /** Names the options that choose the game. A game stored with another `fit` is not resumed. */
  fit?: string | undefined;
  /**
   * Called at a game's first ending, in the tab where it happened. Until a returned promise is
   * fulfilled, any page that opens the game calls it again, with the same `id`.
   */
  onEnd?: ((game: Game, identity: Identity<Note>) => unknown) | undefined;
}

export interface OtherFits {
  /** A game that was stored with one of these is resumed too. */
  otherFits?: readonly string[];
}

export interface OpenSession<Game, Note> {
  readonly game: Game;
  readonly identity: Store<Identity<Note>>;
  /** The game that `game` stands for just now. */
  behind(): Game;
  begin(game: Game, note?: Note): void;
  /** Saves, and follows other tabs, until the returned function is called. */
  connect(): () => void;
}

const STARTS_OVER = ['restart', 'retry'];

/**
 * Keeps one game under one key. Storage is the truth: the session looks at it before every move, so
 * a tab that has missed some news still plays on the latest position. Opening one only reads.
 */
export function openSession<Game extends AnyGame, Note>(
  fresh: Game,
  options: () => KeepingOptions<Game, Note> & OtherFits,
): OpenSession<Game, Note> {
  const { storageKey } = options();
  const fit = digest(options().fit ?? '');
  /** The game as it was last saved or loaded, even if storage did not take it. */
  let last: { save: string; moves: number } | undefined;
  let isReported = false;
  let isActive = false;
  let connections = 0;
  let idBeingReported: string | undefined;

  /** Null for a game that does not fit. A game that is already on show is not loaded again. */
  function parse(data: unknown): { record: GameRecord<Note>; loaded: Game | null } | null {
    const record = checkRecord<Note>(data);
    if (record.fit !== fit && !options().otherFits?.map(digest).includes(record.fit)) return null;
    return { record, loaded: record.save === last?.save ? null : options().load(record.save) };
  }

  const slot =
    storageKey === undefined ? undefined : openSlot(storageKey, RECORD_VERSION, parse, options);
  const found = slot?.readNews();
  // The player can be quicker than this code's download. Only a game in play is worth more.
  const resumed = fresh.moves().length === 0 || found?.record.status === 'playing' ? found : null;
  const handle = createHandle(resumed?.loaded ?? fresh, onEvent, mayPlay);
  const { game } = handle;
  const identity = createStore<Identity<Note>>({ id: newId(), note: undefined });
  if (resumed) take(resumed.record, game);

  function take({ id, note, save, ...record }: GameRecord<Note>, loaded: Game): void {
    last = { save, moves: loaded.moves().length };
    isReported = record.isReported === true;
    identity.set({ id, note });
  }

  function write(): void {
    if (!slot) return;
    try {
      last = { save: options().save(game), moves: game.moves().length };
    } catch (error) {
      // A game can outgrow its format, and is still worth playing.
      console.error(error);
      options().onStorageProblem?.('unavailable');
      return;
    }
    const { status } = game.getState();
    const record: GameRecord<Note> = {
      ...identity.get(),
      fit,
      status,
      save: last.save,
      isReported,
    };
    slot.write(record);
  }

  /** Takes up what another tab has stored, and says whether that changed the game. */
  function catchUp(): boolean {
    const news = slot?.readNews();
    if (!news) return false;
    const { record, loaded } = news;
    const isSameGame = record.id === identity.get().id;
    // When storage is full, another tab can be behind this one.
    if (isSameGame && loaded && loaded.moves().length < (last?.moves ?? 0)) return false;
    if (!isSameGame) questionOf(game).set(null);
    take(record, loaded ?? game);
    if (loaded) handle.replace(loaded);
    return loaded !== null;
  }

  /** An action that was meant for another game, or would wipe out unseen progress, is dropped. */
  function mayPlay(type: string): boolean {
    isActive = true;
    const [{ id }, moves] = [identity.get(), last?.moves ?? 0];
    if (catchUp()) {
      if (id !== identity.get().id && (moves > 0 || hasProgress(game))) return false;
      if (STARTS_OVER.includes(type) && hasProgress(game) && last?.moves !== moves) return false;
    }
    if (type === 'restart') identity.set({ id: identity.get().id, note: undefined });
    return true;
  }

  function startOver(note: Note | undefined): void {
    isReported = false;
    questionOf(game).set(null);
    identity.set({ id: newId(), note });
  }

  function onEvent({ move, state }: AnyEvent): void {
    // A deal can arrive late, after another tab has gone on.
    if (!isActive || catchUp()) return;
    if (!move && (state.status !== 'ready' || state.error)) return;
    if (awayOf(game).get() && (move?.type === 'pause' || move?.type === 'resume')) return;
    if (!move) startOver(identity.get().note);
    write();
    reportEnding();
  }

  function reportEnding(): void {
    const { onEnd } = options();
    const ended = identity.get();
    if (!onEnd || isReported || idBeingReported === ended.id) return;
    if (!isOver(game.getState())) return;
    idBeingReported = ended.id;
    const finish = (): void => {
      catchUp();
      if (identity.get().id !== ended.id) return;
      isReported = true;
      write();
    };
    try {
      const outcome = onEnd(game, ended);
      if (outcome instanceof Promise) outcome.then(finish, console.error);
      else finish();
    } catch (error) {
      console.error(error);
    }
  }

  /** Each move is saved as it is made. This keeps the time that has passed since. */
  function saveClock(): void {
    catchUp();
    if ('elapsed' in game && game.getState().status === 'playing') write();
  }

  function saveClockUnlessAway(): void {
    if (!awayOf(game).get()) saveClock();
  }

  function onAwayChange(): void {
    if (awayOf(game).get()) saveClock();
    else if (!catchUp() && last && game.getState().status === 'playing') {
      // The saved game has the same clock, and no pause in its log.
      handle.replace(options().load(last.save));
    }
  }

  return {
    game,
    identity,
    behind: handle.behind,
    begin(next, note) {
      if (!mayPlay('restart')) return;
      startOver(note);
      handle.replace(next);
      write();
    },
    connect() {
      connections++;
      if (slot) storageOf(game).set(options);
      isActive = true;
      const events = new AbortController();
      const onVisibilityChange = (): void => {
        if (document.visibilityState === 'hidden') saveClockUnlessAway();
      };
      addEventListener('pagehide', saveClockUnlessAway, { signal: events.signal });
      document.addEventListener('visibilitychange', onVisibilityChange, { signal: events.signal });
      const stops = slot ? [slot.watch(catchUp), awayOf(game).subscribe(onAwayChange)] : [];
      catchUp();
      if (!last && game.moves().length > 0) write();
      reportEnding();

      return stopAll(saveClockUnlessAway, ...stops, () => {
        events.abort();
        questionOf(game).set(null);
        isActive = --connections > 0;
      });
    },
  };
}
