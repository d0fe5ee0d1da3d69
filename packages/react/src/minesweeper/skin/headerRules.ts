import { PICTURES } from '../../ui/art/classic.js';
import { BUTTONS, DIGITS, sheetOf } from '../../ui/art/sheets.js';
import { color, FOCUS_OUTLINE, HELD, type Looks, px, withMotion } from '../../ui/css.js';
import { bevel, ring, rounded, sprites } from '../../ui/edges.js';
import { FACES, flatIcon, ICON_LAYER } from './icons.js';

const DIGIT_SHEET = sheetOf(DIGITS, 13, 23);
export const BUTTON_SHEET = sheetOf(BUTTONS, 26, 26);

export const displayRules = (display: string, { by, flat }: Looks): string => `
  ${display} {
    display: inline-flex;
    flex: none;
    height: ${px(23)};
    margin: ${px(1)};
    background: ${color('display')};
    color: ${by('transparent', color('lit'))};
    font: 700 ${by('0', px(15))} / ${px(23)} system-ui, sans-serif;
    ${bevel('sunken1', by)} border-image-outset: ${px(1)};
    ${flat(`padding: 0 ${by('0', px(4))}; ${rounded(5)} ${ring('shadow')}`)}
  }
  [data-digit] {
    flex: none;
    width: ${by(px(13), px(31 / 3))};
    font: inherit;
    color: inherit;
    ${sprites('digits', PICTURES.digits, DIGIT_SHEET.size, by)}
  }
  ${DIGITS.map((digit) => `[data-digit='${digit}'] { ${DIGIT_SHEET.place(digit)} }`).join('')}
`;

export const faceRules = (button: string, { by, flat }: Looks): string => `
  ${button} {
    display: inline-block;
    width: ${px(24)};
    height: ${px(24)};
    margin: ${px(1)};
    overflow: visible;
    appearance: none;
    cursor: default;
    ${flat(rounded(12) + withMotion(`transition: ${by('none', 'transform 80ms')};`))}
  }
  ${button}::before {
    content: '';
    position: absolute;
    inset: ${px(-1)};
    ${sprites('buttons', PICTURES.buttons, BUTTON_SHEET.size, by)}
    background-position: inherit;
    ${flat(`background-color: ${by('transparent', color('face'))}; ${rounded(13)} ${ring('faceInk')}`)}
  }
  ${flat(`.minado-mood { ${ICON_LAYER} display: ${by('none', 'block')}; background: ${color('faceInk')}; }`)}
  ${FACES.map((face) => `${button}[data-face='${face}'] { ${BUTTON_SHEET.place(face)} ${flat(flatIcon(face))} }`).join('')}
  ${button}${HELD} { ${BUTTON_SHEET.place('held')} transform: ${by('none', 'scale(0.9)')}; }
  ${button}:focus-visible { ${FOCUS_OUTLINE} outline-offset: ${px(1.5)}; }
`;
