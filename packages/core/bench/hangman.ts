import { cpus } from 'node:os';
import {
  createHangman,
  dealHangman,
  limits,
  loadHangman,
  loadWords,
  parseScores,
  parseWords,
  saveHangman,
  type WordOptions,
} from '../src/hangman/index.js';
import { median, millisecondsOf, round } from './measure.js';

const LINES = 100_000;
const RUNS = 7;
const TARGET_MS = 1000;
const SYLLABLES = 'ba ção de fi go lã mé nu pa ro sí tu va xe zo que lha nho cri tra'.split(' ');

/** A different word for each number. */
function wordOf(n: number): string {
  const digits = [...n.toString(SYLLABLES.length).padStart(4, '0')];
  return digits.map((digit) => SYLLABLES[Number.parseInt(digit, SYLLABLES.length)]).join('');
}

function fileOf(
  line: (word: string, n: number) => string,
  encoding: BufferEncoding = 'utf8',
): Buffer {
  const lines = Array.from({ length: LINES }, (_, i) =>
    line(wordOf(i), ((i * 7919) % 999_983) + 1),
  );
  return Buffer.from(lines.join('\r\n'), encoding);
}

function readAll(file: Buffer, options?: WordOptions): () => void {
  return () => {
    const { length } = parseWords(file, options).words;
    if (length !== LINES) throw new Error(`Read ${length} words of ${LINES}.`);
  };
}

function refuse(file: Uint8Array): void {
  try {
    parseWords(file);
  } catch {
    return;
  }
  throw new Error('A file past the limit was read.');
}

const spaced = fileOf((word, n) => `${word} ${n}`);
const bare = fileOf((word) => word);
const scores = fileOf((word, n) => `FÁCIL;Ana Lima;${word},GATO;${n % 90}`);
const tooLarge = new Uint8Array(limits.fileSize + 1);
const [weighted, unweighted] = [parseWords(spaced).words, parseWords(bare).words];

const finished = createHangman({
  level: 'hard',
  secret: dealHangman({ words: await loadWords('pt-BR'), level: 'hard', seed: 1 }).secret,
});
finished.start();
for (const { word } of finished.secret() ?? []) {
  for (const letter of word) finished.guess(letter);
  finished.next();
}
const save = saveHangman(finished);

const cases: Record<string, () => void> = {
  '100,000 words, spaces': readAll(spaced),
  '100,000 words, no frequencies': readAll(bare),
  '100,000 words, tabs, UTF-16': readAll(
    fileOf((word, n) => `${word}\t${n}`, 'utf16le'),
    { encoding: 'utf-16le' },
  ),
  '100,000 words, quoted CSV, Windows-1252': readAll(
    fileOf((word, n) => `"${word}","${n.toLocaleString('en')}",noun`, 'latin1'),
    { encoding: 'windows-1252', columns: ['word', 'frequency', 'category'] },
  ),
  '100,000 scores': () => void parseScores(scores),
  'refuse a file past the limit': () => refuse(tooLarge),
  'create and start on 100,000 words': () => createHangman({ words: weighted }).start(),
  'the same, no frequencies': () => createHangman({ words: unweighted }).start(),
  'load a finished hard match': () => void loadHangman(save),
};

console.log(`Hangman on ${cpus()[0]?.model}, Node ${process.version}`);
console.log(`Target: 100,000 words in well under ${TARGET_MS} ms`);
const rows = Object.entries(cases).map(([name, work]) => {
  const times = Array.from({ length: RUNS }, () => millisecondsOf(work));
  return { name, 'median ms': round(median(times)), 'worst ms': round(Math.max(...times)) };
});
console.table(rows);
