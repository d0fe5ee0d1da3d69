import { formatScores, type Level } from '@minado/core/hangman';
import { type ReactElement, useMemo, useState } from 'react';
import { Link } from 'wouter';
import { useCommonText } from '../common/locales/en.js';
import { Button } from '../shell/Button.js';
import { Choice } from '../shell/controls.js';
import { confirm } from '../shell/Dialog.js';
import { useFileDrop } from '../shell/fileInput.js';
import { download, FileButton } from '../shell/files.js';
import { WORD_GAME_LEVELS } from '../shell/settings.js';
import { useLocale } from '../shell/text.js';
import { useAwaitedState } from '../shell/useAwaitedState.js';
import { importScoresFile, ScoresImport, type ScoresReport } from './import/ScoresImport.js';
import { useHangmanText } from './locales/en.js';
import { ScoreTable } from './ScoreTable.js';
import { hangmanScores, type StoredScore } from './scores.js';
import { useArrivalFocus } from './useArrivalFocus.js';

/** Without it, Excel reads UTF-8 as Windows-1252. */
const BYTE_ORDER_MARK = '\ufeff';

const bestFirst = (a: StoredScore, b: StoredScore): number =>
  b.points - a.points || (a.playedAt ?? 0) - (b.playedAt ?? 0);

export default function ScoresScreen({ latestId }: { latestId: string }): ReactElement {
  const text = useHangmanText();
  const language = useLocale();
  const items = hangmanScores.useItems();
  const scores = useMemo(() => items?.toSorted(bestFirst) ?? [], [items]);
  const [level, setLevel] = useState<Level | 'all'>('all');
  const [report, setReport] = useAwaitedState<ScoresReport>();
  const { levels, anonymous } = useCommonText();
  const heading = useArrivalFocus<HTMLHeadingElement>();

  const takeFile = (file: File): void => setReport(importScoresFile(file));
  const exportAll = (): void => {
    const named = scores.map((score) => ({
      ...score,
      player: score.player || anonymous,
    }));
    download(text.table.fileName, BYTE_ORDER_MARK + formatScores(named, { language }), 'text/csv');
  };
  const clear = (): void => {
    void hangmanScores.clear();
    setReport(undefined);
  };
  useFileDrop(takeFile);

  const isEmpty = scores.length === 0;
  return (
    <>
      <div className="row spread">
        <h2 ref={heading} tabIndex={-1} className="hangman-heading">
          {text.scores}
        </h2>
        <Link className="button" to="/hangman">
          {text.menu}
        </Link>
      </div>
      <div className="row">
        <FileButton label={text.table.import} onFile={takeFile} />
        <Button disabled={isEmpty} onClick={exportAll}>
          {text.table.export}
        </Button>
        <Button
          disabled={isEmpty}
          onClick={() => confirm(text.table.clearTitle, text.table.clearWarning, clear)}
        >
          {text.table.clear}
        </Button>
      </div>
      <ScoresImport report={report} onReport={setReport} />
      <Choice<Level | 'all'>
        label={text.level}
        value={level}
        choices={['all', ...WORD_GAME_LEVELS]}
        nameOf={(choice) => (choice === 'all' ? text.table.all : levels[choice])}
        onChange={setLevel}
      />
      {items && (
        <ScoreTable
          key={level}
          scores={level === 'all' ? scores : scores.filter((score) => score.level === level)}
          latestId={latestId}
        />
      )}
    </>
  );
}
