import type { Difficulty } from '@minado/core/solver';
import { Diagram } from '@minado/react';
import { type ReactElement, useRef } from 'react';
import { Link } from 'wouter';
import { Button } from '../shell/Button.js';
import { useLook } from '../shell/useLook.js';
import { LESSON_IDS, type LessonId } from './lessons.js';
import { useLearnText } from './locales/en.js';
import { type Achievement, lessonKey, puzzlesDone } from './progress.js';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const satisfies Difficulty[];

const PICTURES: Record<LessonId | Difficulty, string[]> = {
  numbers: ['1*.', '11.'],
  flags: ['2F.', '2F.'],
  chords: ['F..', '.1.'],
  'one-one': ['...', '11_'],
  'one-two': ['..F', '12_'],
  walls: ['F.F', '121'],
  counting: ['..F', '1.F'],
  supposing: ['.?.', '232'],
  guessing: ['?.?', '.3.'],
  easy: ['1F.', '11.'],
  medium: ['...', '122'],
  hard: ['4..', 'F3.'],
};

interface EntryProps {
  href: string;
  picture: string[];
  title: string;
  note: string;
  isDone?: boolean;
}

function Entry({ href, picture, title, note, isDone }: EntryProps): ReactElement {
  return (
    <li>
      <Link href={href} className="button" data-done={isDone || undefined}>
        <Diagram {...useLook()} rows={picture} aria-hidden />
        <b>{title}</b>
        <span>{note}</span>
      </Link>
    </li>
  );
}

export function Contents({ done }: { done: readonly Achievement[] }): ReactElement {
  const text = useLearnText();
  const isDone = (lesson: LessonId): boolean => done.some(({ id }) => id === lessonKey(lesson));
  const puzzles = useRef<HTMLUListElement>(null);
  const upNext = LESSON_IDS.find((id) => !isDone(id));
  return (
    <>
      <p>{text.welcome}</p>
      <div className="learn-heading">
        <h2>{text.lessonsDone(LESSON_IDS.filter(isDone).length, LESSON_IDS.length)}</h2>
        <Button
          onClick={() => puzzles.current?.querySelector('a')?.focus()}
        >{`${text.puzzles} ↓`}</Button>
      </div>
      <ol className="contents">
        {LESSON_IDS.map((id) => (
          <Entry
            key={id}
            href={`/learn/lesson/${id}`}
            picture={PICTURES[id]}
            title={text.lessons[id].title}
            note={isDone(id) ? text.isDone : id === upNext ? text.upNext : ''}
            isDone={isDone(id)}
          />
        ))}
      </ol>
      <h2>{text.puzzles}</h2>
      <ul className="contents" ref={puzzles}>
        {DIFFICULTIES.map((difficulty) => {
          const solved = puzzlesDone(done, difficulty);
          return (
            <Entry
              key={difficulty}
              href={`/learn/puzzle/${difficulty}`}
              picture={PICTURES[difficulty]}
              title={text.grades[difficulty].title}
              note={text.solved(
                solved.length,
                solved.filter(({ isFlawless }) => isFlawless).length,
              )}
            />
          );
        })}
      </ul>
    </>
  );
}
