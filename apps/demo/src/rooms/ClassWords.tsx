import { lazy, type ReactElement, Suspense, useEffect, useState } from 'react';
import { MOST_WORDS, type RoomOptions } from '../../server/roomProtocol.js';
import type { Failure, OpenedFile } from '../hangman/import/openFile.js';
import { useHangmanText } from '../hangman/locales/en.js';
import {
  type OwnList,
  PICTURES,
  replaceOwnList,
  useOwnList,
  usePreferences,
} from '../hangman/words.js';
import { Button } from '../shell/Button.js';
import { Choice, Select } from '../shell/controls.js';
import { FileButton } from '../shell/files.js';
import { useLocale } from '../shell/text.js';
import { useAwaitedState } from '../shell/useAwaitedState.js';
import { useRoomText } from './locales/en.js';
import '../hangman/hangman.css';

const WordsImport = lazy(async () => ({
  default: (await import('../hangman/import/WordsImport.js')).WordsImport,
}));

export type WordChoice = Partial<Pick<RoomOptions, 'words' | 'language' | 'misses' | 'picture'>>;

async function openList(file: File): Promise<OpenedFile | Failure> {
  const reader = await import('../hangman/import/openFile.js').catch(() => undefined);
  return reader ? reader.openFile(file).catch(reader.failureOf) : 'unreadable';
}

function ListPicker({ onAccept }: { onAccept(list: OwnList): void }): ReactElement {
  const { list: text, failures } = useHangmanText();
  const [pasted, setPasted] = useState('');
  const [opened, setOpened] = useAwaitedState<OpenedFile | Failure>();
  if (typeof opened === 'object')
    return (
      <Suspense>
        <WordsImport
          file={opened}
          onAccept={(words, language) =>
            onAccept({ id: 'own', name: opened.name, language, words })
          }
          onCancel={() => setOpened(undefined)}
        />
      </Suspense>
    );
  return (
    <div className="hangman-paste">
      {opened && <p role="alert">{failures[opened]}</p>}
      <FileButton label={text.pick} onFile={(file) => setOpened(openList(file))} />
      <label htmlFor="class-words">{text.paste}</label>
      <textarea
        id="class-words"
        className="well"
        rows={4}
        value={pasted}
        placeholder={text.example}
        spellCheck={false}
        onChange={(event) => setPasted(event.target.value)}
      />
      <Button onClick={() => setOpened({ name: '', sheets: [{ name: '', contents: pasted }] })}>
        {text.check}
      </Button>
    </div>
  );
}

/** Chooses a class's words: the built-in ones, or the teacher's own list, which is the one that Hangman has. */
export function ClassWords({
  onChange,
}: {
  onChange(choice: WordChoice | undefined): void;
}): ReactElement {
  const text = useRoomText();
  const { list: words, classRules } = useHangmanText();
  const locale = useLocale();
  useState(usePreferences.follow);
  const { picture, misses } = usePreferences();
  const list = useOwnList();
  const [source, setSource] = useState<'own' | 'builtIn'>('own');
  const [step, setStep] = useState<'kept' | 'replacing' | 'storing'>('kept');
  const isOwn = source === 'own';
  const isReady = !isOwn || (list && step === 'kept' && list.words.length <= MOST_WORDS);
  async function accept(chosen: OwnList): Promise<void> {
    setStep('storing');
    await replaceOwnList(chosen);
    setStep('kept');
  }
  useEffect(() => {
    const own = isOwn && list && { words: list.words, language: list.language ?? locale, misses };
    onChange(isReady ? { picture, ...own } : undefined);
  }, [isOwn, isReady, list, locale, misses, picture, onChange]);

  return (
    <>
      <Choice
        label={words.title}
        value={source}
        choices={['own', 'builtIn']}
        nameOf={(each) => words[each]}
        onChange={setSource}
      />
      {isOwn && list && step === 'kept' && (
        <div className="row spread">
          <span className="free-text">
            {words.summary(list.name || words.pasted, list.words.length)}
          </span>
          <Button onClick={() => setStep('replacing')}>{text.anotherList}</Button>
          {!isReady && <p role="alert">{text.tooManyWords(MOST_WORDS)}</p>}
        </div>
      )}
      {isOwn && step === 'storing' && <p role="status">{words.reading}</p>}
      {isOwn && step !== 'storing' && (!list || step === 'replacing') && (
        <ListPicker onAccept={accept} />
      )}
      <Select
        label={classRules.picture}
        value={picture}
        choices={PICTURES}
        nameOf={(choice) => classRules[choice]}
        onChange={(choice) => usePreferences.change({ picture: choice })}
      />
    </>
  );
}
