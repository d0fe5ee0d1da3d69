export const howToPlay: readonly string[] = [
  'Open every cell that hides no mine. The first one is always safe, and a number counts the mines in the cells that touch it.',
  'Click or tap a cell to open it. Right-click or hold to flag it. Once a number has all its flags, tap it or click it with both buttons to open the rest around it.',
  'With the keyboard, the arrows move, Enter opens, F flags and C opens around a number.',
  'A game with a hint, an undo or a retry sets no best time.',
];
