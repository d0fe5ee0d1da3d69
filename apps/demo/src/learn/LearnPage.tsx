import { parseSave } from '@minado/core/replay';
import { type Difficulty, dealPuzzle } from '@minado/core/solver';
import { type ReactElement, useMemo, useRef, useState } from 'react';
import { Link, Redirect, Route, Switch, useLocation } from 'wouter';
import { Problem } from '../problems/Problem.js';
import { Button } from '../shell/Button.js';
import { Page } from '../shell/Page.js';
import { Contents, DIFFICULTIES } from './Contents.js';
import { withProvedFlags } from './coach.js';
import { Exercise } from './Exercise.js';
import { LESSON_IDS, LESSONS, type LessonId, type Task } from './lessons.js';
import { useLearnText } from './locales/en.js';
import { type Achievement, lessonKey, nextPuzzle, progress, puzzleKey } from './progress.js';

import './learn.css';

function Heading({ title }: { title: string }): ReactElement {
  const { contents } = useLearnText();
  return (
    <div className="learn-heading">
      <h2>{title}</h2>
      <Link href="/learn" className="button">
        {contents}
      </Link>
    </div>
  );
}

/** The step is in the address, so that a reload comes back to it. */
function Lesson({ id, step }: { id: LessonId; step: string | undefined }): ReactElement {
  const text = useLearnText();
  const [, navigate] = useLocation();
  const tasks: readonly Task[] = LESSONS[id];
  const place = tasks[Number(step) - 1] ? Number(step) - 1 : 0;
  const isFlawless = useRef(place === 0);
  const { title, instructions } = text.lessons[id];
  const isLast = place === tasks.length - 1;
  const following = LESSON_IDS[LESSON_IDS.indexOf(id) + 1];

  const onDone = (wasFlawless: boolean): void => {
    isFlawless.current &&= wasFlawless;
    if (isLast)
      void progress.add([
        { id: lessonKey(id), doneAt: Date.now(), isFlawless: isFlawless.current },
      ]);
  };
  return (
    <>
      <Heading title={tasks.length > 1 ? `${title} (${place + 1}/${tasks.length})` : title} />
      <Exercise
        key={place}
        task={tasks[place] as Task}
        instruction={instructions[place] ?? ''}
        onDone={onDone}
      >
        {isLast ? (
          <Link
            href={following ? `/learn/lesson/${following}` : '/learn/puzzle/easy'}
            className="button"
          >
            {following ? text.nextLesson : text.toPuzzles}
          </Link>
        ) : (
          <Button onClick={() => navigate(`/learn/lesson/${id}/${place + 2}`, { replace: true })}>
            {text.next}
          </Button>
        )}
      </Exercise>
    </>
  );
}

function Puzzles({
  difficulty,
  done,
}: {
  difficulty: Difficulty;
  done: readonly Achievement[];
}): ReactElement {
  const text = useLearnText();
  const [number, setNumber] = useState(() => nextPuzzle(done, difficulty));
  const board = useMemo(() => dealPuzzle({ difficulty, seed: number }), [difficulty, number]);
  const { title, instruction } = text.grades[difficulty];
  const onDone = (isFlawless: boolean): void =>
    void progress.add([{ id: puzzleKey(difficulty, number), doneAt: Date.now(), isFlawless }]);
  return (
    <>
      <Heading title={text.puzzle(title, number)} />
      <Exercise key={number} task={{ board, goal: 'open' }} {...{ instruction, onDone }}>
        <Button onClick={() => setNumber(Math.max(number + 1, nextPuzzle(done, difficulty)))}>
          {text.nextPuzzle}
        </Button>
      </Exercise>
    </>
  );
}

function readPractice(save: string): Task | { error: unknown } {
  try {
    const { layout, position, topology, neighbourhood } = parseSave(save);
    return { board: withProvedFlags({ layout, position, topology, neighbourhood }), goal: 'open' };
  } catch (error) {
    return { error };
  }
}

function Practice({ save }: { save: string }): ReactElement {
  const text = useLearnText();
  const task = useMemo(() => readPractice(save), [save]);
  if ('error' in task) return <Problem error={task.error} />;
  if (!task.board.position) return <Redirect to={`/board/${save}`} replace />;
  return (
    <>
      <Heading title={text.practice.title} />
      <Exercise key={save} task={task} instruction={text.practice.instruction}>
        <Link href={`/board/${save}`} className="button">
          {text.practice.playOn}
        </Link>
      </Exercise>
    </>
  );
}

export default function LearnPage({ params }: { params: { '*'?: string } }): ReactElement {
  const done = progress.useItems();
  return (
    <Page name="learn" wide={params['*']?.startsWith('practise/') ?? false}>
      <Switch>
        {LESSON_IDS.map((id) => (
          <Route key={id} path={`/learn/lesson/${id}/:step?`}>
            {({ step }) => <Lesson key={id} {...{ id, step }} />}
          </Route>
        ))}
        {DIFFICULTIES.map((difficulty) => (
          <Route key={difficulty} path={`/learn/puzzle/${difficulty}`}>
            {done && <Puzzles key={difficulty} {...{ difficulty, done }} />}
          </Route>
        ))}
        <Route path="/learn/practise/*">{({ '*': save }) => <Practice save={save} />}</Route>
        <Route path="/learn">
          <Contents done={done ?? []} />
        </Route>
        <Redirect to="/learn" replace />
      </Switch>
    </Page>
  );
}
