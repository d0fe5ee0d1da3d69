import { formatMatchesXml } from '@minado/core/mastermind';
import type { ReactElement } from 'react';
import { Button } from '../shell/Button.js';
import { download } from '../shell/files.js';
import { useMastermindText } from './locales/en.js';
import { mastermindMatches, type StoredMatch } from './matches.js';

type Level = StoredMatch['level'];

/** A level's matches, oldest first. */
export function matchesAt(level: Level, matches: readonly StoredMatch[]): StoredMatch[] {
  return matches.filter((match) => match.level === level).sort((a, b) => a.playedAt - b.playedAt);
}

async function downloadMatches(level: Level): Promise<void> {
  const matches = matchesAt(level, await mastermindMatches.load());
  download(`mastermind-${level}.xml`, formatMatchesXml(matches, { level }), 'application/xml');
}

export function DownloadButton({ level }: { level: Level }): ReactElement {
  const text = useMastermindText();
  return (
    <Button onClick={() => downloadMatches(level)}>{text.download(text.levels[level])}</Button>
  );
}
