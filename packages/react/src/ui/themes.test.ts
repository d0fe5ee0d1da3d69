import { expect, test } from 'vitest';
import { THEMES } from './themes.js';

function luminance(hex) {
  const digits = hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex;
  const [r, g, b] = digits.match(/\w\w/g).map((pair) => {
    const value = Number.parseInt(pair, 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

function contrast(...colors) {
  const [dark, light] = colors.map(luminance).sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

test.each(['modern', 'dark', 'high-contrast'])(
  'in %s, text reaches 4.5:1 and shapes 3:1',
  (name) => {
    const theme = THEMES[name];
    const text = [
      ...theme.numbers.map((color) => [color, theme.open]),
      [theme.ink, theme.ground],
      [theme.ink, theme.open],
      [theme.mark, theme.covered],
      [theme.lit, theme.display],
    ];
    const shapes = [
      [theme.covered, theme.open],
      [theme.flag, theme.covered],
      [theme.danger, theme.open],
      [theme.focus, theme.open],
      [theme.faceInk, theme.face],
    ];
    expect(text.filter((pair) => contrast(...pair) < 4.5)).toEqual([]);
    expect(shapes.filter((pair) => contrast(...pair) < 3)).toEqual([]);
  },
);

test('the classic numbers that miss 4.5:1 are those that the docs name', () => {
  const { numbers, open } = THEMES.classic;
  const faint = numbers.flatMap((color, i) => (contrast(color, open) < 4.5 ? i + 1 : []));
  expect(faint).toEqual([2, 3, 6, 8]);
});
