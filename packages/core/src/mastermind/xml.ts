import { checkChoice, checkOptions, checkWholeNumber } from '../common/checks.js';
import { invalid } from '../common/errors.js';
import { LEVELS, type Level } from '../common/levels.js';
import { checkRule, type FeedbackRule, limits } from './presets.js';

/** A finished game, as a history keeps it. */
export interface Match {
  /** Any text. Empty for a player who gave no name. */
  readonly player: string;
  /** How many guesses were made. */
  readonly attempts: number;
  readonly result: 'won' | 'lost';
  readonly rule?: FeedbackRule | undefined;
  readonly assisted?: boolean | undefined;
  /** When it ended, in milliseconds since 1970. */
  readonly playedAt?: number | undefined;
}

const LAST_DATE = 8.64e15;
/** XML 1.0 has no way to write these, not even as references. */
const UNWRITABLE = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
/** Markup, and the line ends that a parser would rewrite. */
const SPECIAL = /[&<>\r\n\u0085\u2028]/g;
const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

function escapeText(text: string): string {
  return text
    .replace(UNWRITABLE, '\ufffd')
    .replace(SPECIAL, (character) => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`);
}

function formatMatch(match: Match, name: string): string {
  if (typeof match?.player !== 'string') {
    throw invalid('invalid-option', `${name}.player`, 'text', match?.player);
  }
  const { player, attempts, result, rule, assisted, playedAt } = match;
  checkWholeNumber('invalid-option', `${name}.attempts`, attempts, 1, limits.attempts.max);
  checkChoice(`${name}.result`, result, ['won', 'lost']);
  if (rule !== undefined) checkRule(rule, `${name}.rule`);
  if (assisted !== undefined) checkChoice(`${name}.assisted`, assisted, [true, false]);
  if (playedAt !== undefined) {
    checkWholeNumber('invalid-option', `${name}.playedAt`, playedAt, 0, LAST_DATE);
  }
  const date = playedAt === undefined ? undefined : new Date(playedAt).toISOString();
  const fields = { player: escapeText(player), attempts, result, rule, assisted, date };
  let xml = '  <match>\n';
  for (const [tag, value] of Object.entries(fields)) {
    if (value !== undefined) xml += `    <${tag}>${value}</${tag}>\n`;
  }
  return `${xml}  </match>\n`;
}

/**
 * One level's matches, in the order given, as an XML document to be sent as UTF-8. It is well formed
 * whatever the names hold: a character that XML forbids becomes U+FFFD.
 */
export function formatMatchesXml(
  matches: Iterable<Match>,
  options: { level: Level | 'custom' },
): string {
  const { level } = checkOptions(options, "{ level: 'easy' }");
  checkChoice('level', level, [...LEVELS, 'custom']);
  if (typeof matches?.[Symbol.iterator] !== 'function') {
    throw invalid('invalid-option', 'matches', 'a list', matches);
  }
  const body = Array.from(matches, (match, index) => formatMatch(match, `matches[${index}]`));
  return `<?xml version="1.0" encoding="UTF-8"?>
<matches game="mastermind" level="${level}" version="1">
${body.join('')}</matches>
`;
}
