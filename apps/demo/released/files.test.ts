import { readFileSync } from 'node:fs';
import { parseScores } from '@minado/core/hangman';
import { parseFile, playReplay } from '@minado/core/replay';
import { describe, expect, test } from 'vitest';
import { fixturesOf, RELEASES } from './fixtures.js';

const WRITTEN = {
  c65e8a4: { recordings: ['recording.rawvf'], word: 'MARKET' },
  be61dd0: { recordings: ['recording.rawvf', 'recording.evf'], word: 'SCIENCE' },
};

describe.each(RELEASES)('%s', (release) => {
  const { jsonOf, pathOf } = fixturesOf(release);
  const { recordings, word } = WRITTEN[release];
  const { won } = jsonOf('shown');
  const bytesOf = (name) => readFileSync(pathOf(name));

  test.each(recordings)('%s opens', (name) => {
    const game = playReplay(parseFile(bytesOf(name)));
    expect([game.getState().status, game.layout()]).toEqual(['won', won.layout]);
  });

  test('the board opens', () => {
    expect(parseFile(bytesOf('board.mbf')).layout).toEqual(won.layout);
  });

  test('the Hangman scores open', () => {
    expect(parseScores(bytesOf('hangman-scores.csv'))).toMatchObject({
      scores: [{ level: 'easy', player: 'Player One', words: [word], points: 7 }],
      problems: [],
    });
  });
});
