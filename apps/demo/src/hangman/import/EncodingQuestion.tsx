import type { ReactElement } from 'react';
import { useHangmanText } from '../locales/en.js';
import { Ask } from './Ask.js';
import { type LanguageChoice, LanguageSelect } from './LanguageSelect.js';
import { codePageOf } from './languages.js';

const SAMPLE_BYTES = 4000;
const SAMPLE_WORDS = 4;
const LONGEST_SAMPLE = 90;
const LINE_FEED = 10;

/** The first words that are not plain ASCII, since only those differ between code pages. */
function sampleOf(bytes: Uint8Array, encoding: string): string {
  const first = encoding.startsWith('utf-16') ? 0 : bytes.findIndex((byte) => byte > 127);
  const start = first > 0 ? bytes.lastIndexOf(LINE_FEED, first) + 1 : 0;
  const text = new TextDecoder(encoding).decode(bytes.subarray(start, start + SAMPLE_BYTES));
  const words = text.split(/[ \t\r\n;,|"]+/).filter(Boolean);
  const telling = words.filter((word) => /\P{ASCII}/u.test(word));
  return [...new Set(telling.length > 0 ? telling : words)]
    .slice(0, SAMPLE_WORDS)
    .join(', ')
    .slice(0, LONGEST_SAMPLE);
}

interface EncodingQuestionProps extends LanguageChoice {
  bytes: Uint8Array;
  onAnswer(encoding: string): void;
  onBack(): void;
}

export function EncodingQuestion(props: EncodingQuestionProps): ReactElement {
  const { bytes, language, onLanguage, onAnswer, onBack } = props;
  const { ask: text } = useHangmanText();
  // Only UTF-16 has zeros in it.
  const isWide = bytes.includes(0);
  const encodings = Object.keys(text.encodings).filter(
    (encoding) => encoding.startsWith('utf-16') === isWide,
  );
  const offered = isWide ? encodings : [...new Set([codePageOf(language), ...encodings])];
  return (
    <Ask
      question={text.encoding}
      options={offered.map((value) => ({
        value,
        name: text.encodings[value] ?? value,
        sample: sampleOf(bytes, value),
      }))}
      isSuggested
      {...{ onAnswer, onBack }}
    >
      <LanguageSelect {...{ language, onLanguage }} />
    </Ask>
  );
}
