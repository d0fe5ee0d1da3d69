import { existsSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MinadoError } from '../../common/errors.js';
import { createHangman, limits, parseWords, readWordTable } from '../index.js';
import { errorOf, nthWord } from '../testing/play.js';

const EXPECTED = [
  { word: 'MAÇÃ', frequency: 1234567 },
  { word: 'PÃO', frequency: 89 },
];
const PLAIN = 'maçã 1234567\npão 89\n';

test.each([
  ['spaces', PLAIN],
  ['tabs and old line ends', '\tmaçã\t1234567\r\rpão\t\t89\r'],
  ['padded semicolons', 'maçã\t; 1234567;\r\n;;\r\n pão ;89'],
  ['commas', 'maçã,1234567\npão, 89'],
  ['the number first', '1234567 maçã\n89,pão'],
  ['a header', 'Palavra Frequência\nmaçã 1234567\npão 89'],
  ['named columns', 'id;Freq.;Word\n7;1234567;maçã\n9;89;pão'],
  ['either order', 'maçã 1234567\n89 pão'],
  ["another separator's padding", 'maçã;1234567,,\npão;89,,'],
  ['a line with another separator', 'maçã;1234567\npão,89'],
  ['quotes', '"maçã","1,234,567"\n"pão","89"'],
  ['quotes and spaces', '"maçã" "1234567"\n"pão" "89"'],
  ['a numbered list', '1. maçã 1234567\n2) pão 89'],
  ['thousands with dots', 'maçã;1.234.567\npão;89,00'],
  ['thousands with commas', 'maçã 1,234,567\npão 89.0'],
  ['thousands with spaces', 'maçã 1 234\u00a0567\npão 89'],
  ['scientific and full-width digits', 'maçã;1,234567E+06\npão;８９'],
  ["Excel's hint", 'sep=;\nmaçã;1234567\npão;89'],
  ['a fence and a comment', `\`\`\`csv\n# Exported today\n${PLAIN}\`\`\``],
  ['decomposed accents and a soft hyphen', PLAIN.normalize('NFD').replace('ma', 'ma\u00ad')],
  ['duplicates', 'maçã 1234560\npão 89\nMAÇÃ 7'],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${PLAIN}`)],
  ['UTF-16', Buffer.from(`\ufeff${PLAIN}`, 'utf16le')],
])('reads %s', (_, file) => {
  expect(parseWords(file)).toEqual({ words: EXPECTED, problems: [] });
});

test.each([
  ['r2d2 5', 'not-letters'],
  ['a 5', 'too-short'],
  [`${'a'.repeat(61)} 5`, 'too-long'],
  ['ice cream 5', 'compound'],
  ['e-mail;5', 'compound'],
  ['e--mail;5', 'not-letters'],
  ['55', 'missing-frequency'],
  ['sol', 'missing-frequency'],
  ['sol;many', 'invalid-frequency'],
  ['sol;0', 'invalid-frequency'],
  ['sol -3', 'invalid-frequency'],
  ['sol;1.5', 'invalid-frequency'],
  ['sol;99999999999999999999', 'invalid-frequency'],
  ['12;sol;34', 'invalid-frequency'],
  ['"sol;5', 'unclosed-quote'],
  ['x'.repeat(10_001), 'long-line'],
])('reports bad line %# and loads the rest', (line, code) => {
  const { words, problems } = parseWords(`maçã 1234567\n\n${line}\n"pão";89`);
  expect(words).toEqual(EXPECTED);
  expect(problems).toMatchObject([{ line: 3, code, reason: expect.stringMatching(/^".+" \w+/) }]);
});

test('compound lets spaces and hyphens in', () => {
  const { words } = parseWords('ice  cream 5\n7 e-mail', { compound: true });
  expect(words.map(({ word }) => word)).toEqual(['ICE CREAM', 'E-MAIL']);
});

/** Each word with its clue, and each problem with its line, in one line of text. */
function read(file, options) {
  const { words, problems } = parseWords(file, options);
  return [
    ...words.map(({ word, clue }) => (clue ? `${word}=${clue}` : word)),
    ...problems.map(({ line, code, text }) => `${line} ${code} ${text}`),
  ].join(' | ');
}

const sample = (name) => readFileSync(new URL(`cases/${name}`, import.meta.url));

test.each([
  ['cat, dog, owl', 'CAT | DOG | OWL'],
  ['1.\tgato\n2.\tpato', 'GATO | PATO'],
  ['• gato\n- pato', 'GATO | PATO'],
  ['["heron","chisel"]', 'HERON | CHISEL'],
  ['[{"word":"heron","clue":"a bird"},{"word":"awl"}]', 'HERON=a bird | AWL'],
  ['gato\ncachorro\nrato 2\npato', 'GATO | CACHORRO | PATO | 3 not-letters rato 2'],
  ['cat\ndog\nCat\npalavra', 'CAT | DOG | PALAVRA'],
  ['a) cat\nb) dog', 'CAT | DOG'],
  ['قطة، كلب', 'قطة | كلب'],
  ['["cat",{"word":"dog","clue":"barks"}]', 'CAT | DOG=barks'],
  ['id,word\n,cat\n,dog\n3,owl', 'CAT | DOG | OWL'],
  ['Category,Word\nPets,cat\n,dog\n,hen', 'CAT=Pets | DOG | HEN'],
  [
    'word,clue\ncat,\ndog,\n,hoots\nCatch 22,',
    'CAT | DOG | 4 missing-word hoots | 5 not-letters Catch 22',
  ],
  ['clue,word\n# of legs on a spider,eight', 'EIGHT=# of legs on a spider'],
  ['Índice;Palavra\n1;gato', 'GATO'],
  ['word;clue\nbat;flies\nbat;hits', 'BAT=flies | 3 second-clue hits'],
  ['word,level\ncat,easy\ndog,', 'CAT | 3 missing-frequency dog'],
  ['word - clue\n1. cat – purrs\n2. owl — hoots - at night', 'CAT=purrs | OWL=hoots - at night'],
  ['term\nschool\nteacher', 'SCHOOL | TEACHER | 1 skipped term'],
  ['Animals:\ncat\n\nFruits\npear', 'CAT | FRUITS | PEAR | 1 not-letters Animals:'],
  ['cat 3\ndog 4\nTotal 7', 'CAT | DOG | 3 skipped Total 7'],
  ['pão,89\nsol,1,234', 'PÃO | 2 ambiguous-comma sol 1 234'],
  ["d’água\njack-o'-lantern", "D'ÁGUA | 2 compound jack-o'-lantern"],
  ['Palabra;Pista\ngato;Ronronea', 'GATO=Ronronea'],
  ['Mot;Indice;Catégorie\nchat;Ronronne;Animaux\nchien;;Animaux', 'CHAT=Ronronne | CHIEN=Animaux'],
  ['Wort;Hinweis\nHund;Bellt', 'HUND=Bellt'],
  ['Question,Answer\nIt purrs,cat', 'CAT=It purrs'],
  ['Vocabulary,Meaning\nowl,"A bird, at night"', 'OWL=A bird, at night'],
  ['Parola|Indizio\ngatto|Fa le fusa', 'GATTO=Fa le fusa'],
  ['word,clue\ncat,small; furry\ndog,loyal; barks', 'CAT=small; furry | DOG=loyal; barks'],
  ['word,definition,clue\ncat,feline,purrs', 'CAT=feline; purrs'],
  ['Word,Clue,Category\ncat,purrs,pet\nr2d2,beeps,robot', 'CAT=purrs | 3 not-letters r2d2'],
  ['palavra;dica\ngato;Mia\n;Late\npalavra;dica', 'GATO=Mia | 3 missing-word Late'],
  ['id;word;clue\n1;cat;purrs\n2;owl\n3', 'CAT=purrs | OWL'],
  ['word;clue\nsol;"red; ""sweet""\nand round"\nlua', 'SOL=red; "sweet"\nand round | LUA'],
  ['word,level\ncat,easy\nowl,B2\nhen,odd', 'CAT | OWL | 4 unknown-level odd'],
  ['word,clue\nless,a <b> c &amp; d', 'LESS=a <b> c &amp; d'],
])('what is certain needs no option, case %#: %s', (file, expected) => {
  expect(read(file)).toBe(expected);
});

const ANKI = '#separator:tab\n#html:true\nchat\t<b>cat</b>,&nbsp;puss\ndonner [qch]\tto give';

test.each([
  [
    'Animals - cat\nAnimals - dog\nFruits - pear',
    { columns: ['category', 'word'] },
    'CAT=Animals | DOG=Animals | PEAR=Fruits',
  ],
  [
    'Animals,Fruits\nTiger,Apple\nHorse,Pear',
    { header: true, columns: ['words'] },
    'TIGER=Animals | APPLE=Fruits | HORSE=Animals | PEAR=Fruits',
  ],
  [
    'Animals: cat, dog, horse',
    { separator: ':', columns: ['category', 'words'] },
    'CAT=Animals | DOG=Animals | HORSE=Animals',
  ],
  [
    'Animals,cat,dog\nFruits,pear',
    { columns: ['category', 'words'] },
    'CAT=Animals | DOG=Animals | PEAR=Fruits',
  ],
  [
    'Thema,Deutsch,Englisch\nTiere,Hund,dog',
    { header: true, columns: ['ignore', 'word', 'clue'] },
    'HUND=dog',
  ],
  ['Tier,Hund\n,Katze\n,Maus', { columns: ['ignore', 'word'] }, 'HUND | KATZE | MAUS'],
  [
    'Pets,Fruits\ncat,fig\n,pear\n,plum',
    { header: true, columns: ['word', 'word'] },
    'CAT=Pets | FIG=Fruits | PEAR=Fruits | PLUM=Fruits',
  ],
  ['cat\ndog - barks\nowl', { columns: ['word', 'clue'] }, 'CAT | DOG=barks | OWL'],
  [
    'Pets - cat - purrs\nPets - dog - barks',
    { columns: ['category', 'word', 'clue'] },
    'CAT=purrs | DOG=barks',
  ],
  ['el perro;dog', { columns: ['clue', 'word'] }, 'DOG=el perro'],
  [
    'cat,animal,easy\nyak,animal,hard',
    { columns: ['word', 'category', 'level'] },
    'CAT=animal | YAK=animal',
  ],
  [
    'cat,small; furry\ndog,loyal; barks',
    { separator: ',', columns: ['word', 'clue'] },
    'CAT=small; furry | DOG=loyal; barks',
  ],
  ['cat: a pet: small\nowl: hoots', { columns: ['word', 'clue'] }, 'CAT=a pet: small | OWL=hoots'],
  [
    'Week 3\n\nword;clue\ncat;purrs\nowl;hoots',
    { header: 3 },
    'CAT=purrs | OWL=hoots | 1 skipped Week 3',
  ],
  ['Nome;Pontos\ngato;10\nsol;20', { header: true }, 'GATO | SOL'],
  ['1;maçã;12\n2;pão;89', { columns: ['ignore', 'word', 'frequency'] }, 'MAÇÃ | PÃO'],
  [ANKI, { columns: ['word', 'clue'] }, 'CHAT=cat, puss | 4 not-letters donner [qch]'],
  [
    sample('columns-ragged.csv'),
    { header: true, columns: ['word', 'word', 'word'] },
    'ELM=Short | WILLOW=Middle | SYCAMORE=Long | FIR=Short | POPLAR=Middle | HORNBEAM=Long | ASH=Short | CHERRY=Middle',
  ],
  [
    sample('columns.csv'),
    { header: true, columns: ['words'] },
    'HERON=Birds | CHISEL=Tools | TOFFEE=Sweets | ROBIN=Birds | PLIERS=Tools | FINCH=Birds | MALLET=Tools | NOUGAT=Sweets | 3 compound ice cream',
  ],
])('any other table is a question that options settle, case %#: %s', (file, options, expected) => {
  expect(errorOf(() => parseWords(file))).toMatchObject({
    code: 'ambiguous-columns',
    message: expect.stringMatching(/begins:\n".*columns, header and separator/s),
  });
  expect(read(file, options)).toBe(expected);
});

test('two separators that fit alike are a question, even with columns', () => {
  expect(() => parseWords('cat,small; furry', { columns: ['word', 'clue'] })).toThrow(
    '";" or at ","',
  );
});

test.each([
  ['kir\nkır\ninci', { language: 'tr' }, 'KİR | KIR | İNCİ'],
  ['cat dog owl', { separator: ' ' }, 'CAT | DOG | OWL'],
  ['term\nschool', { header: false }, 'TERM | SCHOOL'],
  ["jack-o'-lantern\nSt. John", { compound: true }, "JACK-O'-LANTERN | ST. JOHN"],
  [[['word', 'count'], [], ['heron', 5]], {}, 'HERON'],
])('options, case %#', (file, options, expected) => {
  expect(read(file, options)).toBe(expected);
});

test.each([
  [Buffer.from('eaeef8eae0', 'hex'), 'windows-1251', 'КОШКА'],
  [Buffer.from('6bfdfe', 'hex'), 'windows-1254', 'KIŞ'],
  [Buffer.from('639c7572', 'hex'), 'windows-1252', 'CŒUR'],
  [Buffer.from('cat', 'utf16le'), 'utf-16le', 'CAT'],
  [
    Buffer.concat([Buffer.from('pão\n'), Buffer.from('café', 'latin1')]),
    'utf-8',
    'PÃO | 2 not-letters caf\ufffd',
  ],
])('bytes that are not UTF-8 need their encoding, case %#', (file, encoding, expected) => {
  expect(errorOf(() => parseWords(file))).toMatchObject({
    code: 'unknown-encoding',
    message: expect.stringContaining('encoding'),
  });
  expect(read(file, { encoding })).toBe(expected);
});

test.each(['1;dom\n3;chrząszcz', '1 dom\n3 chrząszcz'])(
  'an easy match takes the low levels of %j',
  (file) => {
    const { words } = parseWords(file, { columns: ['level', 'word'] });
    const game = createHangman({ words, length: 1 });
    game.start();
    expect(game.secret()).toMatchObject([{ word: 'DOM' }]);
  },
);

test('numbers that count the lines are no frequencies', () => {
  expect(parseWords('1,cat\n2,dog\n3,owl').words.map(({ frequency }) => frequency)).toEqual([
    1, 1, 1,
  ]);
});

test('a clue with a stray byte is reported, and so are headings with nothing below them', () => {
  const file = Buffer.from('word;clue\ntea;thé\ncat;chat', 'latin1');
  expect(read(file, { encoding: 'utf-8' })).toBe('CAT=chat | 2 damaged-clue th\ufffd');
  expect(errorOf(() => parseWords('Palabra;Pista')).cause).toMatchObject([{ code: 'skipped' }]);
});

test('a category is kept beside a clue', () => {
  expect(parseWords('Word,Clue,Category\ncat,purrs,pet').words).toEqual([
    { word: 'CAT', frequency: 1, clue: 'purrs', category: 'pet' },
  ]);
});

test.each([
  { encoding: 'klingon' },
  { language: 'not a tag' },
  { columns: ['verb'] },
  { header: 9 },
])('the option %j is explained', (options) => {
  expect(errorOf(() => parseWords(Buffer.from('cat'), options))).toMatchObject({
    code: 'invalid-option',
    message: expect.stringContaining(Object.keys(options)[0]),
  });
});

test('punctuation shows from the start', () => {
  const game = createHangman({ secret: ["jack-o'-lantern"] });
  game.start();
  expect(
    game
      .getState()
      .pattern.map((place) => place ?? '_')
      .join(''),
  ).toBe("____-_'-_______");
});

test('every cell is loaded, is a heading, a clue or a frequency, or is reported', () => {
  const kind = fc.constantFrom(
    'word',
    'word',
    'capital',
    'number',
    'phrase',
    'empty',
    'bad',
    'name',
  );
  const table = fc.array(fc.array(kind, { minLength: 1, maxLength: 4 }), {
    minLength: 1,
    maxLength: 6,
  });
  const role = fc.constantFrom('word', 'clue', 'frequency', undefined);
  const options = fc.record(
    { header: fc.boolean(), columns: fc.array(role, { maxLength: 4 }) },
    { requiredKeys: [] },
  );

  const holds = (kinds, separator, given) => {
    let count = 100;
    // Each cell differs from every other, so that it can be looked for.
    const textOf = (name, word = `x${nthWord(++count).toLowerCase()}`) =>
      ({
        word,
        capital: `X${word}`,
        number: `${count}`,
        phrase: `${word} and so on`,
        empty: '',
        bad: `${word}#`,
        name: 'Word',
      })[name];
    const rows = kinds.map((row) => row.map((name) => textOf(name)));
    const file = rows.map((row) => row.join(separator)).join('\n');
    let [words, problems] = [[], []];
    try {
      ({ words, problems } = parseWords(file, given));
    } catch (error) {
      if (error.code === 'ambiguous-columns') return;
      problems = error.cause;
    }
    const { header } = readWordTable(file, given);
    const used = words.flatMap(({ word, clue = '', frequency }) => [
      word,
      ...clue.toUpperCase().split('; '),
      `${frequency}`,
    ]);
    rows.forEach((row, index) => {
      const [line, filled] = [index + 1, row.filter(Boolean)];
      const reported = problems.filter((problem) => problem.line === line);
      const isNamedHeader = line === header && (given.header || filled.length > 1);
      const isHeading = isNamedHeader || (header && filled.every((cell) => cell === 'Word'));
      // A clue or a frequency goes with its word, and is reported with it. A repeated word keeps its first.
      const hasLostWord =
        reported.some(({ code }) => code !== 'ambiguous-columns') || row.includes('Word');
      for (const cell of isHeading ? [] : filled) {
        const isNamed = reported.some(({ text }) => text.includes(cell));
        const isAccounted = used.includes(cell.toUpperCase()) || isNamed || hasLostWord;
        expect(isAccounted, `${cell} in\n${file}`).toBe(true);
      }
    });
  };
  fc.assert(fc.property(table, fc.constantFrom(';', ',', '\t', '|'), options, holds), {
    seed: 2,
    numRuns: 5000,
  });
});

test('a column named as a clue is kept', () => {
  expect(parseWords('dica;palavra\nFaz miau;gato\n;pato').words).toEqual([
    { word: 'GATO', frequency: 1, clue: 'Faz miau' },
    { word: 'PATO', frequency: 1 },
  ]);
});

test('a file with no words is an error that keeps its problems', () => {
  expect(() => parseWords('\n \n')).toThrow('has no words');
  expect(errorOf(() => parseWords('ice cream'))).toMatchObject({
    code: 'invalid-file',
    cause: [{ line: 1, code: 'compound' }],
  });
  expect(() => parseWords(Buffer.from('PK\x03\x04\x14'))).toThrow('not plain text');
});

test('reads 100,000 words, and refuses a file past either limit', () => {
  const lines = Array.from({ length: 100_000 }, (_, i) => `${nthWord(i)}\t${i + 1}`);
  expect(parseWords(lines.join('\n')).words).toHaveLength(100_000);
  expect(errorOf(() => parseWords(new Uint8Array(limits.fileSize + 1))).code).toBe('too-large');
  expect(() => parseWords('ab\n'.repeat(250_001))).toThrow('250,001 lines');
  const grid = Array.from({ length: 51_000 }, (_, i) =>
    [0, 1, 2, 3, 4].map((k) => nthWord(5 * i + k)),
  );
  expect(() => parseWords(grid, { columns: ['words'] })).toThrow('255,000 words');
});

test('whatever it accepts can be played, and whatever it throws is a MinadoError', () => {
  const unit = fc.constantFrom(...'abçß\u0301 ;,\t"-.10\n\n', 'word', 'freq', 'clue', '123');
  const holds = (text) => {
    let words = [];
    try {
      ({ words } = parseWords(text, { compound: true }));
    } catch (error) {
      expect(error).toBeInstanceOf(MinadoError);
      return;
    }
    const game = createHangman({ words });
    game.start();
    expect(game.getState().status).toBe('playing');
  };
  const text = fc.string({ unit, maxLength: 50, size: 'max' });
  fc.assert(fc.property(text, holds), { seed: 1, numRuns: 5000 });
});

const folder = `${process.env.MINADO_CORPUS}/hangman`;

describe.skipIf(!existsSync(folder))('files as people wrote them', () => {
  test.each([
    ['words-original.txt', [4, 12, 13], 0],
    ['words-semicolon-invalid.txt', [2], 1],
    ['words-tab-2000.txt', [941, 1426, 1566, 1752, 1814, 1997], 0],
  ])('%s', (name, badLines, badWithCompound) => {
    const file = readFileSync(`${folder}/${name}`);
    expect(parseWords(file).problems.map(({ line }) => line)).toEqual(badLines);
    const { words, problems } = parseWords(file, { compound: true });
    const written = String(file)
      .toUpperCase()
      .match(/^[A-Z][A-Z -]*[A-Z]/gm);
    expect(words.map(({ word }) => word)).toEqual([...new Set(written)]);
    expect(problems).toHaveLength(badWithCompound);
  });
});

test.each(['clue', 'category'])(
  'a %s that a spreadsheet left with no value is reported',
  (role) => {
    const empty = ['#N/A', '#DIV/0!', '#NAME?', '#####', '=C3', '=VLOOKUP(A2, D:E, 2)'];
    const sound = ['=2+2', '#1 pet', '#cats'];
    const rows = [...empty, ...sound].map((cell, place) => ['a'.repeat(place + 2), cell]);
    const { words, problems } = parseWords([['word', role], ...rows]);
    expect(problems).toMatchObject(empty.map((text) => ({ code: 'damaged-clue', text })));
    expect(words.map(({ clue }) => clue)).toEqual(sound);
  },
);
