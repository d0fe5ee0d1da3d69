import type * as v from 'valibot';
import { storedValue } from './storage.js';

export interface SavedGame<Stored, Loaded> {
  /** This tab's game, or in a new tab the one played last, which also wins if `isAhead`. Null if there is none that can be read. */
  read(isAhead?: (latest: Loaded, own: Loaded) => boolean): Loaded | null;
  /** A game that has not begun never takes the browser's copy from another tab's game. */
  write(game: Stored, hasBegun: boolean): void;
  /** Hears of a game that another tab saves, if its stored text is worth the cost of loading. */
  onOtherTab(isWanted: (text: string) => boolean, listener: (game: Loaded) => void): void;
}

/**
 * The game in progress, kept twice: for this tab, so that tabs can each have their own, and for the
 * browser, so that it outlives the tab. The schema should load the game, so that a broken save is
 * set aside with a notice.
 */
export function savedGame<Stored, Loaded>(
  key: string,
  version: number,
  schema: v.GenericSchema<Stored, Loaded>,
): SavedGame<Stored, Loaded> {
  const [ofTab, ofBrowser] = (['sessionStorage', 'localStorage'] as const).map((area) =>
    storedValue<Loaded | null>(key, version, schema as v.GenericSchema<unknown, Loaded>, null, {
      area,
      problem: 'broken-save',
    }),
  );
  return {
    read(isAhead) {
      // Both are read, so that neither is overwritten before it is known to be sound.
      const [own, latest] = [ofTab?.read(), ofBrowser?.read()];
      return (own && latest && isAhead?.(latest, own) ? latest : (own ?? latest)) ?? null;
    },
    onOtherTab(isWanted, listener) {
      addEventListener('storage', (event) => {
        const game = event.key === key && isWanted(event.newValue ?? '') && ofBrowser?.read();
        if (game) listener(game);
      });
    },
    write(game, hasBegun) {
      const isShared = hasBegun || [null, ofTab?.text()].includes(ofBrowser?.text());
      ofTab?.overwrite(game);
      if (isShared) ofBrowser?.overwrite(game);
    },
  };
}
