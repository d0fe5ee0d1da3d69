import { expect, test } from 'vitest';
import { encodeJson, seal } from '../common/save.js';
import { createHangman, dealHangman, loadHangman, saveHangman } from './index.js';
import { errorOf, guessAll, patternOf, started } from './testing/play.js';

const keysOf = (game) => game.getState().alphabet.join('');

test.each([
  ['es-MX', 'niño', 'n', 'N___', 'ñ', 'N_Ñ_'],
  ['es', 'mamá', 'a', '_A_Á', 'm', 'MAMÁ'],
  ['fr', 'cœur', 'o', '____', 'œ', '_Œ__'],
  ['fr', 'garçon', 'c', '___Ç__', 'ô', '___ÇO_'],
  ['de', 'größe', 'o', '_____', 'ß', '___ẞ_'],
  ['it', 'città', 'a', '____À', 'i', '_I__À'],
  ['pl', 'łóżko', 'o', '____O', 'ó', '_Ó__O'],
  ['tr', 'kıyi', 'i', '___İ', 'ı', '_I_İ'],
  ['sv', 'såå é', 'a', '___ _', 'e', '___ É'],
  ['ru', 'ёлке', 'е', '___Е', 'ё', 'Ё__Е'],
  ['uk', 'їжі', 'і', '__І', 'ї', 'Ї_І'],
  ['el', 'σκύλος', 'σ', 'Σ____Σ', 'υ', 'Σ_Ύ__Σ'],
  ['he', 'שלום', 'מ', '___ם', 'ש', 'ש__ם'],
  ['en', 'שלום', 'ם', '___ם', 'ש', 'ש__ם'],
  ['ar', 'أستاذة', 'ا', 'أ__ا__', 'ت', 'أ_تا_ة'],
])('in %s, %s has its own letters, also once saved', (language, word, ...steps) => {
  let game = started([word], { language });
  const seen = [steps[0], steps[2]].flatMap((letter) => {
    game.guess(letter);
    game = loadHangman(saveHangman(game));
    return [letter, patternOf(game)];
  });
  expect(seen).toEqual(steps);
});

test.each([
  ['tr', ['kar', 'çiğ'], 'ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ'],
  ['pl', ['dom', 'żółć'], 'AĄBCĆDEĘFGHIJKLŁMNŃOÓPRSŚTUWYZŹŻ'],
  ['es', ['sol', 'año'], 'ABCDEFGHIJKLMNÑOPQRSTUVWXYZ'],
  ['uk', ['сон', 'ґава'], 'АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ'],
])('the keys of %s are its whole alphabet, whatever the word', (language, words, keys) => {
  expect(words.map((word) => keysOf(started([word], { language })))).toEqual([keys, keys]);
});

test('a foreign letter in a list shows in every match, and brings its alphabet', () => {
  const games = [1, 2, 3, 4].map((seed) =>
    started(undefined, { words: ['dom', 'kot', 'taxi'], language: 'pl', length: 1, seed }),
  );
  expect([...new Set(games.map(keysOf))]).toEqual(['AĄBCĆDEĘFGHIJKLŁMNŃOÓPRSŚTUWYZŹŻQVX']);
});

test("a host's alphabet decides the keys and their order, and must spell the words", () => {
  const game = started(['čaj', 'ấn'], { alphabet: 'č c â a j n' });
  guessAll(game, 'ca');
  expect([keysOf(game), patternOf(game)]).toEqual(['ČCÂAJN', '_A_']);
  guessAll(game, 'čj');
  game.next();
  game.guess('â');
  expect(patternOf(loadHangman(saveHangman(game)))).toBe('Ấ_');
  expect(() => createHangman({ words: ['zoo'], alphabet: 'abc' })).toThrow('alphabet lacks "Z"');
});

test.each([
  { alphabet: 'aa' },
  { alphabet: ['a', 'ch'] },
  { alphabet: 7 },
  { language: 'no such' },
])('the option %j is explained', (options) => {
  expect(errorOf(() => createHangman({ words: ['aa'], ...options }))).toMatchObject({
    code: 'invalid-option',
    message: expect.stringContaining(Object.keys(options)[0]),
  });
});

test("a language with no built-in list needs words, and a server deals by the language's letters", () => {
  expect(() => createHangman({ language: 'es' })).toThrow('language must be one of');
  const { secret } = dealHangman({ words: ['ñaña'], language: 'es' });
  expect(secret).toEqual([{ word: 'ÑAÑA', shown: 'Ñ' }]);
});

test.each([
  ['שלום', 'מ', '____', 'אבגדהוזחטיךכלםמןנסעףפץצקרשת'],
  ['ЁЛКЕ', 'Е', 'Ё__Е', 'АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ'],
])(
  'a version 1 save of %s plays by the letters that it was saved with',
  (word, guess, pattern, keys) => {
    const body = { level: 'hard', language: 'en', seed: 1, restarts: 0, source: 'own-list' };
    const save = seal(
      { kind: 'hangman', version: 1, maxLength: 9999 },
      encodeJson({ ...body, secret: [{ word, shown: '' }], moves: `^${guess}` }),
    );
    for (const game of [loadHangman(save), loadHangman(saveHangman(loadHangman(save)))])
      expect([patternOf(game), keysOf(game)]).toEqual([pattern, keys]);
  },
);

test.each([
  ['de', 'bär', 'A', [null, 'Ä', null]],
  ['tr', 'milk', 'I', [null, 'İ', null, null]],
])('in %s, a letter of %s may be shown without its accent', (language, word, shown, pattern) => {
  const game = createHangman({ language, secret: [{ word, shown }] });
  game.start();
  expect(game.getState().pattern).toEqual(pattern);
});
