import type { ListedWord, WordTable } from '@minado/core/hangman';
import { type ReactElement, useMemo, useState } from 'react';
import { Button } from '../../shell/Button.js';
import { Select } from '../../shell/controls.js';
import { useHangmanText } from '../locales/en.js';
import { EncodingQuestion } from './EncodingQuestion.js';
import { LanguageQuestion } from './LanguageSelect.js';
import { browserLanguage, languageFor } from './languages.js';
import { type Reading, readWords } from './mending.js';
import { type Contents, type Failure, failureOf, type OpenedFile } from './openFile.js';
import {
  type Answers,
  hasOwnLetters,
  nextStep,
  type Settled,
  type Step,
  separatorQuestion,
} from './questions.js';
import { Review } from './Review.js';
import { TableQuestion } from './TableQuestion.js';

type Progress = Failure | Exclude<Step, Settled> | { table: WordTable; reading: Reading };

function progressOf(
  contents: Contents,
  answers: Answers,
  language: string,
  compound: boolean,
): Progress {
  try {
    const step = nextStep(contents, answers);
    if ('question' in step) return step;
    const { table } = step;
    const reading = readWords(contents, { ...step.options, language, compound });
    const question = reading.words.length === 0 && separatorQuestion(table, answers);
    return question ? { table, question } : { table, reading };
  } catch (error) {
    return failureOf(error);
  }
}

const NO_ANSWERS: Answers = {};

interface WordsImportProps {
  file: OpenedFile;
  onAccept(words: ListedWord[], language: string): void;
  onCancel(): void;
}

/** Asks what a file leaves open, one question at a time, and then shows its words. */
export function WordsImport({ file, onAccept, onCancel }: WordsImportProps): ReactElement {
  const { review: text, list, failures } = useHangmanText();
  /** What the person has picked from a list of languages, if anything. */
  const [picked, onLanguage] = useState<string>();
  const [compound, onCompound] = useState(false);
  const [sheet, setSheet] = useState(file.sheets[0]);
  /** The answers after each question so far, so that Back can take one away. */
  const [trail, setTrail] = useState<readonly Answers[]>([]);
  const [answers, contents] = [trail.at(-1) ?? NO_ANSWERS, sheet?.contents ?? ''];
  const language = picked ?? answers.language ?? 'en';
  const progress = useMemo(
    () => progressOf(contents, answers, language, compound),
    [contents, answers, language, compound],
  );

  const onAnswer = (added: Answers): void => setTrail([...trail, { ...answers, ...added }]);
  const onBack = (): void => (trail.length > 0 ? setTrail(trail.slice(0, -1)) : onCancel());
  const key = `${sheet?.name} ${trail.length}`;

  function body(): ReactElement {
    if (typeof progress === 'string') return <p role="alert">{failures[progress]}</p>;
    if (!('table' in progress))
      return (
        <EncodingQuestion
          bytes={contents as Uint8Array}
          language={picked ?? browserLanguage()}
          {...{ onLanguage, onBack }}
          onAnswer={(encoding) => {
            const fitting = languageFor(encoding, picked ?? browserLanguage());
            // English needs no code page, so a list that does has yet to say its language.
            onLanguage(fitting === 'en' ? undefined : fitting);
            onAnswer({ encoding });
          }}
        />
      );
    if ('question' in progress)
      return <TableQuestion key={key} {...progress} {...{ contents, answers, onAnswer, onBack }} />;
    if (!picked && !answers.language && hasOwnLetters(progress.table))
      return <LanguageQuestion onAnswer={(tag) => onAnswer({ language: tag })} onBack={onBack} />;
    return (
      <Review
        key={key}
        {...progress}
        {...{ language, onLanguage, compound, onCompound, onBack }}
        onAccept={(words) => onAccept(words, language)}
        onDoubt={() =>
          setTrail([
            ...trail,
            { encoding: answers.encoding, language: answers.language, isDoubted: true },
          ])
        }
      />
    );
  }

  return (
    <>
      <div className="row spread hangman-title">
        <h2 className="free-text">{file.name || list.pasted}</h2>
        <Button onClick={onCancel}>{text.cancel}</Button>
      </div>
      {file.sheets.length > 1 && (
        <Select
          label={text.sheet(file.sheets.length)}
          value={sheet?.name ?? ''}
          choices={file.sheets.map(({ name }) => name)}
          nameOf={(name) => name}
          onChange={(name) => {
            setSheet(file.sheets.find((each) => each.name === name));
            setTrail([]);
          }}
        />
      )}
      {body()}
    </>
  );
}
