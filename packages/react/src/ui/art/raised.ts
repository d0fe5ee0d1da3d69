// Written by scripts/buildArt.ts. These edges are apart, since a plain board has none of them.

// biome-ignore format: written by a script
export const RAISED_EDGES = {
  raised2: 'iVBORw0KGgoAAAANSUhEUgAAAAUAAAAFCAMAAAC6sdbXAAAACVBMVEXAwMD///+AgIBKtFhuAAAAGklEQVR42gXBAQEAAABAIPwfrVAFlVAKqaBqAZoAHwhNsLkAAAAASUVORK5CYII=',
  raised3: 'iVBORw0KGgoAAAANSUhEUgAAAAcAAAAHCAMAAADzjKfhAAAACVBMVEXAwMD///+AgIBKtFhuAAAAHklEQVR42iXFgQUAAAzEwDT7D10+B8cNjZSUlJSUDwYgAEDd/1RKAAAAAElFTkSuQmCC',
};
