import { expect, test } from 'vitest';
import { formatMatchesXml } from './index.js';
import { failure } from './testing/naive.js';

const MATCH = { player: 'Ana', attempts: 5, result: 'won' };

test('a document has the fields that each match has', () => {
  const full = {
    player: '',
    attempts: 8,
    result: 'lost',
    rule: 'pegs',
    assisted: false,
    playedAt: 0,
  };
  expect(
    formatMatchesXml([{ ...MATCH, ticket: 'private' }, full], { level: 'easy' }),
  ).toBe(`<?xml version="1.0" encoding="UTF-8"?>
<matches game="mastermind" level="easy" version="1">
  <match>
    <player>Ana</player>
    <attempts>5</attempts>
    <result>won</result>
  </match>
  <match>
    <player></player>
    <attempts>8</attempts>
    <result>lost</result>
    <rule>pegs</rule>
    <assisted>false</assisted>
    <date>1970-01-01T00:00:00.000Z</date>
  </match>
</matches>
`);
});

test.each([
  ['</player><b>&amp;]]>', '&lt;/player&gt;&lt;b&gt;&amp;amp;]]&gt;'],
  ['Zoë "O\'Neil" 李 😀 $&', 'Zoë "O\'Neil" 李 😀 $&amp;'],
  ['a\r\nb', 'a&#13;&#10;b'],
  ['\0\x1b\ud83d\uffff', '\ufffd\ufffd\ufffd\ufffd'],
])('the name %j stays text', (player, written) => {
  expect(formatMatchesXml([{ ...MATCH, player }], { level: 'hard' })).toContain(
    `<player>${written}</player>`,
  );
});

test('any iterable will do, empty or of 200,000 matches', () => {
  const count = (length) =>
    formatMatchesXml(Array(length).fill(MATCH).values(), { level: 'custom' }).split('<match>')
      .length - 1;
  expect([count(0), count(200_000)]).toEqual([0, 200_000]);
});

test.each([
  [{ player: null }, 'matches[1].player must be text, but got null.'],
  [{ attempts: '<1' }, 'matches[1].attempts must be a whole number from 1 to 20'],
  [{ result: '<' }, 'matches[1].result must be one of "won", "lost"'],
  [{ rule: '<' }, 'matches[1].rule must be one of'],
  [{ assisted: 1 }, 'matches[1].assisted must be one of true, false'],
  [{ playedAt: 9e15 }, 'matches[1].playedAt must be a whole number'],
])('a match with %j is refused', (change, message) => {
  expect(
    failure(() => formatMatchesXml([MATCH, { ...MATCH, ...change }], { level: 'easy' })),
  ).toContain(message);
});

test('so are an unknown level and a missing list', () => {
  expect(failure(() => formatMatchesXml([], { level: '"' }))).toContain('level must be one of');
  expect(failure(() => formatMatchesXml(null, { level: 'easy' }))).toContain(
    'matches must be a list',
  );
});
