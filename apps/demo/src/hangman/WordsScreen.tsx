import { useGameState } from '@minado/react';
import { type FormEvent, type ReactElement, useState } from 'react';
import { Link } from 'wouter';
import { Button } from '../shell/Button.js';
import { Choice } from '../shell/controls.js';
import { confirm } from '../shell/Dialog.js';
import { useFileDrop } from '../shell/fileInput.js';
import { FileButton } from '../shell/files.js';
import { useAwaitedState } from '../shell/useAwaitedState.js';
import { ClassRules } from './ClassRules.js';
import type { HangmanSession } from './game.js';
import { type Failure, failureOf, type OpenedFile, openFile } from './import/openFile.js';
import { WordsImport } from './import/WordsImport.js';
import { useHangmanText } from './locales/en.js';
import { useArrivalFocus } from './useArrivalFocus.js';
import { hangmanWords, type OwnList, replaceOwnList, useOwnList, usePreferences } from './words.js';

function CurrentList(): ReactElement | null {
  const { list: text } = useHangmanText();
  const { usesOwnList } = usePreferences();
  const ownList = useOwnList();
  if (!ownList) return null;
  return (
    <>
      <Choice
        label={text.title}
        value={usesOwnList ? 'own' : 'builtIn'}
        choices={['builtIn', 'own']}
        nameOf={(choice) => text[choice]}
        onChange={(choice) => usePreferences.change({ usesOwnList: choice === 'own' })}
      />
      <p>{text.summary(ownList.name || text.pasted, ownList.words.length)}</p>
      <ClassRules list={usesOwnList ? ownList : undefined} />
    </>
  );
}

/** Why a file failed, how many words it gave, or that it is being read. */
type Outcome = { failure: Failure } | { words: number } | { isReading: true };

/** A file that is open for questions. Its key makes them begin again for each file. */
interface Opened {
  file: OpenedFile;
  key: number;
}

const opened = (file: OpenedFile): Opened => ({ file, key: performance.now() });

interface ChooserProps {
  isPlaying: boolean;
  outcome: Outcome | undefined;
  pasted: string;
  onPasted(text: string): void;
  onFile(file: File): void;
  onSubmit(event: FormEvent): void;
  onForget(): void;
  onPlay(event: FormEvent): void;
  onNewMatch(): void;
}

function Chooser({ isPlaying, outcome, pasted, ...on }: ChooserProps): ReactElement {
  const text = useHangmanText();
  const hasOwnList = useOwnList() !== undefined;
  const heading = useArrivalFocus<HTMLHeadingElement>();
  const ways = (
    <div className="row">
      <Link className="button" to="/hangman/play" onClick={on.onPlay}>
        {isPlaying ? text.resume : text.play}
      </Link>
      {isPlaying && (
        <Link className="button" to="/hangman/play" onClick={on.onNewMatch}>
          {text.newMatch}
        </Link>
      )}
      <Link className="button" to="/hangman">
        {text.menu}
      </Link>
    </div>
  );
  return (
    <>
      <h2 ref={heading} tabIndex={-1} className="hangman-heading">
        {text.list.title}
      </h2>
      <CurrentList />
      <p role="status" className="hangman-news">
        {outcome && 'words' in outcome && <span>{text.list.loaded(outcome.words)}</span>}
        {outcome && 'isReading' in outcome && <span>{text.list.reading}</span>}
        {isPlaying && <span>{` ${text.list.nextMatch}`}</span>}
      </p>
      {outcome && 'failure' in outcome && <p role="alert">{text.failures[outcome.failure]}</p>}
      {hasOwnList && ways}
      <p>{text.list.help}</p>
      <form className="hangman-paste" onSubmit={on.onSubmit}>
        <div className="row">
          <FileButton label={text.list.pick} onFile={on.onFile} />
          {hasOwnList && <Button onClick={on.onForget}>{text.list.forget}</Button>}
        </div>
        <label htmlFor="hangman-pasted">{text.list.paste}</label>
        <textarea
          id="hangman-pasted"
          className="well"
          rows={4}
          value={pasted}
          placeholder={text.list.example}
          spellCheck={false}
          onChange={(event) => on.onPasted(event.target.value)}
        />
        <Button type="submit">{text.list.check}</Button>
      </form>
      {!hasOwnList && <ClassRules list={undefined} />}
      {!hasOwnList && ways}
    </>
  );
}

/** A list replaces the one before it only when it is accepted. */
export default function WordsScreen({ session }: { session: HangmanSession }): ReactElement {
  const { game } = session;
  const { list: text } = useHangmanText();
  const isPlaying = useGameState(game, (state) => state.status === 'playing');
  const [pasted, setPasted] = useState('');
  const [shown, show] = useAwaitedState<Opened | Outcome>();

  const takeFile = (file: File): void => {
    show({ isReading: true });
    show(openFile(file).then(opened, (error: unknown) => ({ failure: failureOf(error) })));
  };
  const takePasted = (event: FormEvent): void => {
    event.preventDefault();
    show(opened({ name: '', sheets: [{ name: '', contents: pasted }] }));
  };
  const accept = async (list: OwnList): Promise<Outcome> => {
    setPasted('');
    usePreferences.change({ usesOwnList: true });
    await replaceOwnList(list);
    return { words: list.words.length };
  };
  const forget = (): void => {
    void hangmanWords.clear();
    usePreferences.change({ usesOwnList: false });
    show();
  };
  const play = (event: FormEvent): void => {
    // Whoever has just pasted a list means to play that one.
    if (pasted.trim()) takePasted(event);
    else if (game.getState().ending) game.restart();
  };
  useFileDrop(takeFile);

  return shown && 'file' in shown ? (
    <WordsImport
      key={shown.key}
      file={shown.file}
      onAccept={(words, language) =>
        show(accept({ id: 'own', name: shown.file.name, language, words }))
      }
      onCancel={() => show()}
    />
  ) : (
    <Chooser
      {...{ isPlaying, pasted }}
      outcome={shown}
      onPasted={setPasted}
      onFile={takeFile}
      onSubmit={takePasted}
      onForget={() => confirm(text.forget, text.forgetWarning, forget)}
      onPlay={play}
      onNewMatch={() => session.askFirst(game.restart)}
    />
  );
}
