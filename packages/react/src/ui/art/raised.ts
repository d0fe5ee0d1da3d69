// Written by scripts/buildArt.ts. These edges are apart, since a plain board has none of them.

// biome-ignore format: written by a script
export const RAISED_EDGES = {
  raised2: 'iVBORw0KGgoAAAANSUhEUgAAAAUAAAAFCAMAAAC6sdbXAAAACVBMVEXAwMD///+AgIBKtFhuAAAAG0lEQVR4nBXEsQ0AAACCMPD/ow0diirUqFGjdgGaAB9NNvxoAAAAAElFTkSuQmCC',
  raised3: 'iVBORw0KGgoAAAANSUhEUgAAAAcAAAAHCAMAAADzjKfhAAAACVBMVEXAwMD///+AgIBKtFhuAAAAH0lEQVR4nCXFsQ0AMBCEMML+Q79yuDFvoKQ27p+UlAcGIABAfQtd3wAAAABJRU5ErkJggg==',
};
