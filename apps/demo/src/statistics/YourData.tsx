import type { ReactElement } from 'react';
import { Problem } from '../problems/Problem.js';
import { Button } from '../shell/Button.js';
import { today } from '../shell/days.js';
import { useFileDrop } from '../shell/fileInput.js';
import { checkSize, download, FileButton } from '../shell/files.js';
import { useFormats } from '../shell/formats.js';
import { useText } from '../shell/locales/en.js';
import { useAwaitedState } from '../shell/useAwaitedState.js';
import { exportData, type ImportOutcome, importData } from './backup.js';
import { useStatisticsText } from './locales/en.js';

/** About 150,000 games with their replays. */
const MAX_BACKUP_BYTES = 250_000_000;

type Progress = ImportOutcome | { error: unknown } | { isBusy: true };

/** Unlike `file.text()`, this obeys a byte order mark. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    checkSize(file, MAX_BACKUP_BYTES);
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

function Report({ progress }: { progress: Progress }): ReactElement {
  const text = useStatisticsText();
  const { loading } = useText();
  const { count } = useFormats();
  if ('error' in progress) return <Problem error={progress.error} />;
  if ('problem' in progress) return <p role="alert">{text[progress.problem]}</p>;
  if ('damagedAt' in progress)
    return <Problem summary={text.damaged} error={new Error(progress.damagedAt)} />;
  if (!('added' in progress)) return <p role="status">{loading}</p>;
  const counts = Object.entries(text.lists).flatMap(([list, name]) =>
    progress.added[list] ? `${name}: ${count(progress.added[list])}.` : [],
  );
  const games = progress.inPlay.map((game) => text.inPlay[game]);
  const news = [...counts, ...games];
  return (
    <p role="status">
      {[text.imported, ...(news.length > 0 ? news : [text.nothingNew])].join(' ')}
    </p>
  );
}

export function YourData(): ReactElement {
  const text = useStatisticsText();
  const [progress, setProgress] = useAwaitedState<Progress>();

  const save = async (): Promise<void> =>
    download(`minado-${today()}.json`, await exportData(), 'application/json');
  const open = (file: File): void => {
    setProgress({ isBusy: true });
    setProgress(
      textOf(file)
        .then(importData)
        .catch((error: unknown) => ({ error })),
    );
  };
  useFileDrop(open);

  return (
    <>
      <h2>{text.data}</h2>
      <p>{text.dataHelp}</p>
      <div className="row">
        <Button onClick={save}>{text.export}</Button>
        <FileButton label={text.import} onFile={open} />
      </div>
      {progress && <Report progress={progress} />}
    </>
  );
}
