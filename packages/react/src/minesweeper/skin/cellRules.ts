import { PICTURES } from '../../ui/art/classic.js';
import { sheetOf, TILES } from '../../ui/art/sheets.js';
import { color, type Looks, px } from '../../ui/css.js';
import { rounded, sprites } from '../../ui/edges.js';
import { CELL_SIZE } from '../board/geometry.js';
import { type FlatIcon, flatIcon, ICON_LAYER } from './icons.js';

export const TILE_SHEET = sheetOf(TILES, CELL_SIZE, CELL_SIZE);

/**
 * The rules of cells, whose states are matched after `prefix`. A closed flat tile has a rim in its
 * own colour. It shows only when an extension darkens the page, which darkens grounds but keeps text
 * light, and so would make the tile look open. The focus ring has two tones, to show on any tile.
 */
export function cellRules(
  cell: string,
  prefix: string,
  focused: string,
  { by, flat }: Looks,
): string {
  const { place } = TILE_SHEET;
  const states = (...names: (string | number)[]): string =>
    names.map((name) => `${prefix}[data-state='${name}']`).join();
  const icon = (name: FlatIcon, ink: string): string =>
    flat(`${flatIcon(name)} --mn-icon-ink: ${color(ink)};`);
  const closed = states('covered', 'flag', 'question');
  const counts = [1, 2, 3, 4, 5, 6, 7, 8] as const;
  return `
    ${cell} {
      flex: none;
      width: ${px(CELL_SIZE)};
      height: ${px(CELL_SIZE)};
      background-color: ${color('open')};
      ${sprites('tiles', PICTURES.tiles, TILE_SHEET.size, by)}
      color: transparent;
      font: 700 1px / ${px(15)} system-ui, sans-serif;
      white-space: nowrap;
      outline-style: none;
      ${place('open')}
    }
    ${flat(`
      ${cell} { border: ${by('0', px(0.5))} solid transparent; background-clip: padding-box; ${rounded(3)} }
      ${states(...counts)} { font-size: ${by('0', px(11.5))}; }
      ${closed} {
        color: ${color('covered')};
        -webkit-text-fill-color: transparent;
        outline-style: ${by('none', 'solid')};
        outline-width: ${px(1.5)};
        outline-offset: ${px(-2)};
      }
      ${states('flag', 'question', 'mine', 'exploded', 'wrong-flag')}, ${prefix}[data-start] {
        position: relative;
        &::before { content: ${by('none', "''")}; ${ICON_LAYER} background: var(--mn-icon-ink); }
      }
    `)}
    ${counts.map((count) => `${states(count)} { ${place(count)} ${flat(`color: ${color(`number-${count}`)};`)} }`).join('')}
    ${closed} { background-color: ${color('covered')}; ${place('covered')} }
    ${states('flag')} { ${place('flag')} ${icon('flag', 'flag')} }
    ${states('question')} { ${place('question')} ${icon('question', 'mark')} }
    ${states('mine')} { ${place('mine')} ${icon('mine', 'ink')} }
    ${states('exploded')} { ${place('mine')} ${icon('exploded', 'open')} background-color: ${color('danger')}; }
    ${states('wrong-flag')} { ${place('wrong-flag')} ${icon('wrong-flag', 'danger')} }
    ${prefix}[data-start] { ${place('start')} ${icon('start', 'mark')} }
    ${cell}[data-pressed] { ${place('open')} background-color: ${color('open')}; color: transparent; --mn-icon-ink: ${color('ink')}; }
    ${states('question')}[data-pressed] { ${place('sunk-question')} }
    ${focused} {
      outline: max(2px, ${px(1.25)}) solid ${color('focus')};
      outline-offset: min(-2px, ${px(-1.25)});
      box-shadow: inset 0 0 0 max(3px, ${px(2)}) ${by(color('light'), color('open'))};
    }
  `;
}
