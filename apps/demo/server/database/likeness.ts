import unhomoglyph from 'unhomoglyph';
import { digest } from '../secrets.js';

/** The blank Braille cell is drawn as nothing, though Unicode does not list it so. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]/gu;

/** A name as it shows: without its invisible characters, and in the usual widths. */
function appearanceOf(name: string): string {
  return name.normalize('NFKC').replace(INVISIBLE, '').replace(/\s+/g, ' ').trim();
}

/**
 * The same for names that differ only in case, width or invisible characters. The database holds
 * it, so changing the rule takes a migration.
 */
export function likenessOf(name: string): string {
  // Lowering twice brings "ẞ", "ß" and "SS" together.
  return digest(appearanceOf(name).toLowerCase().toUpperCase().toLowerCase().normalize('NFKC'));
}

const prototypesOf = (text: string): string => unhomoglyph(text.normalize('NFD')).normalize('NFD');

/**
 * The same for names whose letters look alike by Unicode's confusables data, such as a Latin and a
 * Cyrillic A, in either case. The database holds this too.
 */
export function skeletonOf(name: string): string {
  // The data takes a capital I for an l, so a small i must be one too.
  return digest(prototypesOf(prototypesOf(appearanceOf(name)).toLowerCase()).replaceAll('i', 'l'));
}
