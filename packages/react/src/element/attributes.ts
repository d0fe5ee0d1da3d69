import { createElement } from 'react';
import { invalidProp } from '../ui/checks.js';

/** Turns an attribute's text into a prop. The component then checks the value. */
type Parse = (text: string, name: string) => unknown;

/** A game's attributes, by the names of their props. */
export type Attributes = Readonly<Record<string, Parse>>;

const text: Parse = (value) => value;
/** Text that is no number stays text, so that `fit` works and an error can quote a mistake. */
const number: Parse = (value) =>
  value.trim() && !Number.isNaN(Number(value)) ? Number(value) : value;
/** Frameworks write `false` where HTML would leave the attribute out. */
const flag: Parse = (value) => value !== 'false';

const json: Parse = (value, name) => {
  try {
    return JSON.parse(value);
  } catch {
    throw invalidProp(name, 'JSON', value);
  }
};

const nameOrJson: Parse = (value, name) =>
  value.trim().startsWith('{') ? json(value, name) : value;
/** A list is JSON, or its items with commas between them, or else with spaces. */
const list: Parse = (value, name) => {
  const items = value.trim();
  if (items.startsWith('[')) return json(value, name);
  return items.split(items.includes(',') ? /\s*,\s*/ : /\s+/).filter(Boolean);
};

const SHARED: Attributes = {
  // Only a script can set a view, as a property.
  game: text,
  level: text,
  seed: text,
  theme: nameOrJson,
  scale: number,
  locale: text,
  labels: json,
  storageKey: text,
  server: nameOrJson,
};

export const MINESWEEPER: Attributes = {
  ...SHARED,
  ...{ width: number, height: number, mines: number, start: json },
  ...{ shape: list, layout: list, position: list, highlights: json, readOnly: flag },
  ...{ topology: text, firstClick: text, questionMarks: flag, noGuess: flag, difficulty: text },
  ...{
    hints: flag,
    probabilities: flag,
    flagSwitch: flag,
    clickToChord: flag,
    pauseWhenHidden: flag,
  },
  ...{ lives: number, forgiving: flag, neighbourhood: json, effects: flag },
  ...{ clickToFlag: flag, dimSatisfied: flag, longPress: number, hideClock: flag },
  ...{ viewSize: json, icons: json },
};

export const HANGMAN: Attributes = {
  ...SHARED,
  ...{ language: text, alphabet: text, words: list, secret: list, picture: text },
  ...{ misses: number, length: number, playOn: flag, canStop: flag },
};

export const MASTERMIND: Attributes = {
  ...SHARED,
  ...{ digits: number, colors: number, attempts: number, rule: text, code: text },
  ...{ hints: flag, legend: flag },
};

export const attributeOf = (prop: string): string => prop.replace(/[A-Z]/g, '-$&').toLowerCase();

/** An icon is an emoji or a few letters, unless it looks like an image's address. */
const IMAGE_ADDRESS = /\/|\.\w{3,4}([?#]|$)/;

function drawn(icon: unknown): unknown {
  if (typeof icon === 'function') return (mood: unknown) => drawn(icon(mood));
  const isImage = typeof icon === 'string' && IMAGE_ADDRESS.test(icon);
  return isImage ? createElement('img', { src: icon, alt: '' }) : icon;
}

function withImages(icons: object): object {
  return Object.fromEntries(Object.entries(icons).map(([name, icon]) => [name, drawn(icon)]));
}

/** A value that a script set as a property, such as an object of labels, is used as it is. */
export function propsOf(given: Readonly<Record<string, unknown>>, attributes: Attributes): object {
  const props = Object.entries(attributes).map(([prop, parse]) => {
    const value = given[prop] ?? undefined;
    const parsed = typeof value === 'string' ? parse(value, attributeOf(prop)) : value;
    return [prop, prop === 'icons' && parsed ? withImages(parsed) : parsed];
  });
  return Object.fromEntries(props.filter(([, value]) => value !== undefined));
}
