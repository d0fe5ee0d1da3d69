import { createHangman, type ListedWord, type Problem, type WordTable } from '@minado/core/hangman';
import { type ReactElement, useMemo, useState } from 'react';
import { Button } from '../../shell/Button.js';
import { Checkbox } from '../../shell/Checkbox.js';
import { showDialog } from '../../shell/Dialog.js';
import { type Column, Table } from '../../shell/Table.js';
import { useHangmanText } from '../locales/en.js';
import { useArrivalFocus } from '../useArrivalFocus.js';
import { type LanguageChoice, LanguageSelect } from './LanguageSelect.js';
import { MendDialog } from './MendDialog.js';
import {
  type Changes,
  draftOf,
  type Entry,
  entriesOf,
  keyOf,
  type Reading,
  tickedWords,
} from './mending.js';
import { Problems } from './Problems.js';

/** Enough to show the keys of any real list, without dealing from a huge one at every tick. */
const WORDS_FOR_KEYS = 1000;

function Keys({ words, language }: { words: ListedWord[]; language: string }): ReactElement | null {
  const { review: text } = useHangmanText();
  if (words.length === 0) return null;
  const { alphabet } = createHangman({
    words: words.slice(0, WORDS_FOR_KEYS),
    language,
  }).getState();
  return (
    <p className="detail">
      <span>{`${text.keys} `}</span>
      <bdi translate="no">{alphabet.join(' ')}</bdi>
    </p>
  );
}

interface ReviewProps extends LanguageChoice {
  table: WordTable;
  reading: Reading;
  compound: boolean;
  onCompound(compound: boolean): void;
  onAccept(words: ListedWord[]): void;
  /** Asks every question, even those that the file seemed to answer. */
  onDoubt(): void;
  onBack(): void;
}

/** What was left out, and then the words that will be played, each open to correction. */
export function Review(props: ReviewProps): ReactElement {
  const { table, reading, language, compound } = props;
  const { review: text, list, ask } = useHangmanText();
  const heading = useArrivalFocus<HTMLHeadingElement>();
  const [changes, setChanges] = useState<Changes>(new Map());
  const entries = useMemo(() => entriesOf(reading, changes), [reading, changes]);
  const words = useMemo(() => tickedWords(entries), [entries]);
  const problems = reading.problems.filter((problem) => !changes.has(keyOf(problem)));
  const compounds = problems.filter(({ code }) => code === 'compound').length;

  const change = (key: string, changed: Partial<Entry>): void =>
    setChanges(new Map(changes).set(key, { ...changes.get(key), ...changed }));
  function mendButton(key: string, name: string, draft: () => ListedWord): ReactElement {
    const onMended = (word: ListedWord): void => {
      change(key, { word, isTicked: true });
      // A mended problem leaves its table, and its button would take the focus with it.
      if (!entries.some((entry) => entry.key === key)) setTimeout(() => heading.current?.focus());
    };
    return (
      <Button
        className="hangman-mend"
        aria-label={`${text.mend} ${name}`}
        onClick={() => showDialog(<MendDialog draft={draft()} {...{ language, onMended }} />)}
      >
        {text.mend}
      </Button>
    );
  }
  const remedy = (problem: Problem): ReactElement =>
    mendButton(keyOf(problem), problem.text, () => draftOf(problem, table, reading));
  const tick = (entry: Entry): ReactElement => (
    <div translate="no" className="hangman-tick">
      <Checkbox
        label={entry.word.word}
        value={entry.isTicked}
        onChange={(isTicked) => change(entry.key, { isTicked })}
      />
    </div>
  );
  const columns: (Column<Entry> | false)[] = [
    [text.word, tick],
    entries.some(({ word }) => word.clue) && [
      text.clue,
      ({ word }) => <bdi translate="no">{word.clue}</bdi>,
      'free-text',
    ],
    [text.change, ({ key, word }) => mendButton(key, word.word, () => word), 'number'],
  ];

  return (
    <>
      <div className="hangman-reading">
        <LanguageSelect {...{ language }} onLanguage={props.onLanguage} />
        <Keys {...{ words, language }} />
      </div>
      {(compounds > 0 || compound) && (
        <div className="well">
          {compounds > 0 && <p>{list.compoundOffer(compounds)}</p>}
          <Checkbox label={list.compound} value={compound} onChange={props.onCompound} />
        </div>
      )}
      <Problems {...{ problems, remedy }} />
      <div className="row spread">
        <h3 ref={heading} tabIndex={-1} className="hangman-heading">
          {text.played}
        </h3>
        {table.rows.length > 0 && <Button onClick={props.onDoubt}>{text.doubt}</Button>}
      </div>
      {entries.length === 0 ? (
        <p role="alert">{text.noWords}</p>
      ) : (
        <Table rows={entries} columns={columns.filter((column) => column !== false)} />
      )}
      <div className="row">
        <Button disabled={words.length === 0} onClick={() => props.onAccept(words)}>
          {list.use}
        </Button>
        <Button onClick={props.onBack}>{ask.back}</Button>
        <small role="status">{text.tally(words.length, problems.length)}</small>
      </div>
    </>
  );
}
