import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { createHangman, dealHangman, loadWords, parseWords } from './index.js';
import { errorOf, guessAll, nthWord, patternOf, started } from './testing/play.js';

describe('a word', () => {
  test('scores each place filled, less each miss, and two more when finished', () => {
    const game = started(['banana', 'kiwi']);
    const points = [...'axnb'].map((letter) => {
      game.guess(letter);
      return game.getState().points;
    });
    expect(points).toEqual([3, 2, 4, 7]);
    expect(game.getState()).toMatchObject({ status: 'playing', solved: true, answer: 'BANANA' });
  });

  test('ignores case and accents in a guess, and shows its own', () => {
    const game = started(['coração']);
    guessAll(game, ['c', 'Á', 'o\u0302']);
    expect(patternOf(game)).toBe('CO_AÇÃO');
    expect(game.getState().hits).toEqual(['C', 'A', 'O']);
  });

  test('charges nothing for a repeated or a shown letter, and logs neither', () => {
    const game = started([{ word: 'banana', shown: 'n' }]);
    expect(patternOf(game)).toBe('__N_N_');
    guessAll(game, 'axAXn');
    expect(game.getState()).toMatchObject({
      points: 2,
      missesLeft: 5,
      lastGuess: { letter: 'N', outcome: 'repeat', points: 0 },
    });
    expect(game.moves()).toHaveLength(3);
  });

  test('shows spaces and hyphens from the start', () => {
    expect(patternOf(started(['guarda-chuva azul']))).toBe('______-_____ ____');
  });

  test.each(['', 'ab', '7', '´', 'ˆ', ' ', 'ж', null, 5])(
    'refuses the guess %j for free',
    (bad) => {
      const game = started(['cat']);
      const before = game.getState();
      expect(errorOf(() => game.guess(bad)).code).toBe('invalid-guess');
      expect(game.getState()).toBe(before);
    },
  );
});

describe('a match', () => {
  test('is lost at the sixth miss, which shows the answer and no later word', () => {
    const game = started(['cat', 'dog']);
    guessAll(game, 'abdefg');
    expect(JSON.stringify(game.getState())).not.toMatch(/CAT|DOG/);
    guessAll(game, 'hc');
    expect(game.getState()).toMatchObject({
      status: 'lost',
      ending: 'hanged',
      answer: 'CAT',
      points: -5,
    });
    expect(patternOf(game)).toBe('_A_');
    expect(JSON.stringify(game.getState())).not.toContain('DOG');
  });

  test('goes on or stops only between words, with fresh misses', () => {
    const game = started(['cat', 'dog', 'owl']);
    game.next();
    game.stop();
    guessAll(game, 'xcatz');
    game.next();
    expect(game.getState()).toMatchObject({ wordNumber: 2, missesLeft: 6, points: 4, hits: [] });
    guessAll(game, 'dog');
    game.stop();
    game.next();
    expect(game.getState()).toMatchObject({
      status: 'won',
      ending: 'stopped',
      wordsWon: ['CAT', 'DOG'],
      points: 9,
    });
  });

  test('is won when the words run out, and a fixed secret repeats', () => {
    const game = started(['cat']);
    guessAll(game, 'cat');
    expect(game.getState()).toMatchObject({ status: 'won', ending: 'completed' });
    game.restart();
    expect(game.getState()).toMatchObject({ status: 'ready', points: 0, pattern: [] });
    expect(game.moves()).toEqual([]);
    expect(game.secret()).toEqual([{ word: 'CAT', shown: '' }]);
  });

  test('agrees with a naive model on random play', () => {
    const word = fc.string({ unit: fc.constantFrom(...'ABCDE'), minLength: 2, maxLength: 8 });
    const guesses = fc.array(fc.constantFrom(...'ABCDEFGHIJKL'), { maxLength: 30 });
    const agrees = (secret, letters) => {
      const game = started([secret]);
      const tried = new Set();
      const missed = () => [...tried].filter((letter) => !secret.includes(letter)).length;
      const filled = () => [...secret].filter((letter) => tried.has(letter)).length;
      for (const letter of letters) {
        if (missed() < 6 && filled() < secret.length) tried.add(letter);
        game.guess(letter);
      }
      const isWon = filled() === secret.length;
      const otherwise = missed() === 6 ? 'lost' : 'playing';
      expect(game.getState()).toMatchObject({
        status: isWon ? 'won' : otherwise,
        points: filled() - missed() + (isWon ? 2 : 0),
        pattern: [...secret].map((letter) => (tried.has(letter) ? letter : null)),
      });
    };
    fc.assert(fc.property(word, guesses, agrees), { seed: 1, numRuns: 500 });
  });
});

describe('letters outside A to Z', () => {
  test.each([
    ['niño', 'NIO'],
    ['Straße', 'STRAẞE'],
    ['чайник', 'ЧАЙНИК'],
    ['ёлка', 'ЁЛКА'],
    ['ήλιος', 'ΗΛΙΟΣ'],
    ['łódź', 'ŁODZ'],
    ['ılık', 'ILK'],
    ['한국', '한국'],
  ])('%s is won with the keys %s', (word, keys) => {
    const game = started([word]);
    expect(game.getState().alphabet).toEqual(expect.arrayContaining([...keys]));
    guessAll(game, keys);
    expect(game.getState()).toMatchObject({ status: 'won', missesLeft: 6 });
  });

  test('every letter in Unicode that a list accepts has a key that fills it', () => {
    const letters = Array.from({ length: 0x1f000 }, (_, i) => String.fromCodePoint(i)).filter(
      (letter) => /\p{L}/u.test(letter) && !/\p{Script=Han}|[가-힣]/u.test(letter),
    );
    const { words } = parseWords(letters.map((letter) => `a${letter}`).join('\n'));
    expect(words.length).toBeGreaterThan(15_000);
    const unwinnable = words.filter(({ word }) => {
      const game = started([word]);
      guessAll(game, word.match(/\P{M}\p{M}*/gu));
      return game.getState().status !== 'won';
    });
    expect(unwinnable).toEqual([]);
  });
});

describe('dealing', () => {
  const words = Array.from({ length: 60 }, (_, i) => nthWord(i));

  test('loads the built-in list only at the start', async () => {
    const game = createHangman({ language: 'pt-BR', level: 'medium', seed: 4 });
    expect(game.secret()).toBeNull();
    game.start();
    game.guess('a');
    expect(game.getState().status).toBe('dealing');
    await expect.poll(() => game.getState().status).toBe('playing');
    expect(game.moves()).toEqual([{ type: 'start' }]);
    expect(game.secret()).toEqual(
      dealHangman({ words: await loadWords('pt-BR'), level: 'medium', seed: 4 }).secret,
    );
    expect(game.getState()).toMatchObject({ standard: true, wordCount: 20 });
  });

  test('follows the seed through restarts', () => {
    const run = () => {
      const { start, restart, secret } = createHangman({ words, seed: 'a' });
      return [0, 1].map(() => {
        start();
        const dealt = secret();
        restart();
        return dealt;
      });
    };
    const [first, second] = run();
    expect(first).not.toEqual(second);
    expect(run()).toEqual([first, second]);
  });

  test('returns to ready when a deal fails, and drops one that is overtaken', async () => {
    const deal = vi.fn().mockRejectedValueOnce(new Error('offline'));
    deal.mockResolvedValue({ secret: ['cat'] });
    const game = createHangman({ deal, level: 'hard', seed: 3 });
    game.start();
    await expect.poll(() => game.getState().error?.message).toContain('offline');
    expect(game.getState().status).toBe('ready');
    game.start();
    game.restart();
    await new Promise((resolve) => setTimeout(resolve));
    expect(game.getState()).toMatchObject({ status: 'ready', error: null });
    expect(deal.mock.lastCall[0]).toMatchObject({ level: 'hard', language: 'en', seed: 3 });
    expect(deal.mock.lastCall[0].signal.aborted).toBe(true);
  });

  test('is standard only for a full deal by the rules, not from a list of the host', () => {
    const secret = dealHangman({ words, seed: 1 }).secret;
    const isStandard = (options) => started(undefined, options).getState().standard;
    expect(isStandard({ secret })).toBe(true);
    expect(isStandard({ deal: () => ({ secret }) })).toBe(true);
    expect(isStandard({ secret: secret.slice(1) })).toBe(false);
    expect(isStandard({ secret: secret.map(({ word }) => word) })).toBe(false);
    expect(isStandard({ words })).toBe(false);
  });

  test.each([
    [{ level: 'expert' }, 'level must be one of'],
    [{ language: 'fr' }, 'language must be one of'],
    [{ words: [] }, 'at least one word'],
    [{ words: ['cat', 'r2d2'] }, 'words[1] must be'],
    [{ words: [{ word: 'cat', frequency: 0 }] }, 'words[0].frequency'],
    [{ secret: ['cat', 'CAT'] }, 'secret[1] repeats'],
    [{ secret: [{ word: 'cat', shown: 'tac' }] }, 'but not all'],
    [{ secret: [null] }, 'secret[0] must be'],
    [{ deal: 3 }, 'a function'],
  ])('refuses %j', (options, message) => {
    expect(() => createHangman(options)).toThrow(message);
  });
});
