/** The face's four moods. */
export type Face = 'happy' | 'surprised' | 'dead' | 'cool';

export const FACES: readonly Face[] = ['happy', 'surprised', 'dead', 'cool'];

/** The CSS that paints each part. Sizes and places are the components' own, and never vary. */
export interface Skin {
  frame: string;
  header: string;
  well: string;
  /** Nested under the selector of a cell. */
  cell: string;
  display: string;
  face: string;
  button: string;
}

export const CELL_SIZE = 16;

/** A button that the mouse, a finger or the space bar holds down. */
export const HELD = '&[data-pressed], &:active:hover, &:active:focus-visible';
