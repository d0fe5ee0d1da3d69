import { scaleRule } from '../../common/css.js';
import type { Theme, ThemeProps } from '../../common/themes.js';
import { flatSkin } from './flatSkin.js';
import { pixelSkin } from './pixelSkin.js';
import type { Skin } from './skin.js';

const skins = new WeakMap<Theme, Skin>();

export function skinOf(theme: Theme): Skin {
  const skin = skins.get(theme) ?? (theme.look === 'pixel' ? pixelSkin(theme) : flatSkin(theme));
  skins.set(theme, skin);
  return skin;
}

/** A styled component's interpolation that paints it as one part of the theme's skin. */
export function paint(part: keyof Skin): (props: ThemeProps) => string {
  return ({ $theme, $scale }) => scaleRule($scale) + skinOf($theme)[part];
}
