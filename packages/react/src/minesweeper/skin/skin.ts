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
}

export const CELL_SIZE = 16;
