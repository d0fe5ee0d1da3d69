import { art, overlay, type Picture } from './pixels.js';

// The characters are explained by `INK_OF` in pictures.ts.

const NUMBER_WIDTH = 10;
const NUMBER_SHEET = art`
  ....###...|..######..|.#######..|....#####.|.########.|...######.|##########|..######..
  ..#####...|.########.|#########.|...######.|.########.|.########.|##########|.########.
  .######...|###....###|##.....###|..###.###.|.###......|.###......|##.....###|.###..###.
  ....###...|.......###|.......###|.###..###.|.###......|###.......|......###.|.###..###.
  ....###...|.....####.|...######.|###...###.|.#######..|########..|.....###..|..######..
  ....###...|...#####..|...######.|##########|.#########|##########|....####..|.########.
  ....###...|..####....|.......###|##########|.......###|###....###|....###...|###....###
  ....###...|.####.....|##.....###|......###.|##.....###|###....###|...###....|###....###
  .#########|##########|#########.|......###.|#########.|.########.|...###....|##########
  .#########|##########|.#######..|......###.|.#######..|..######..|...###....|..######..
`;

export function numberArt(count: number): Picture {
  const left = (count - 1) * (NUMBER_WIDTH + 1);
  return NUMBER_SHEET.map((row) => row.slice(left, left + NUMBER_WIDTH));
}

export const MINE = art`
  ......i......
  .i....i....i.
  ..i.iiiii.i..
  ...iiiiiii...
  ..iiilliiii..
  ..iiliiiiii..
  iiiiliiiiiiii
  ..iiiiiiiii..
  ..iiiiiiiii..
  ...iiiiiii...
  ..i.iiiii.i..
  .i....i....i.
  ......i......
`;

export const CROSS = art`
  .............
  dd.........dd
  .dd.......dd.
  ..dd.....dd..
  ...dd...dd...
  ....dd.dd....
  .....ddd.....
  ....dd.dd....
  ...dd...dd...
  ..dd.....dd..
  .dd.......dd.
  dd.........dd
`;

export const FLAG = art`
  ....ff..
  ..ffff..
  ffffff..
  .fffff..
  ...fff..
  .....m..
  .....m..
  .....m..
  ..mmmmm.
  .mmmmmmm
`;

export const QUESTION = art`
  .mmmm.
  mm..mm
  mm..mm
  ....mm
  ..mmm.
  ..mm..
  ..mm..
  ......
  ..mm..
  ..mm..
`;

export const START = art`
  ##....##
  ###..###
  .######.
  ..####..
  ..####..
  .######.
  ###..###
  ##....##
`;

/** Each pixel of a display's digit, named by the segment that it belongs to. */
export const SEGMENTS = art`
  .............
  ...aaaaaaa...
  .f.aaaaaaa.b.
  .ff.aaaaa.bb.
  .fff.....bbb.
  .fff.....bbb.
  .fff.....bbb.
  .fff.....bbb.
  .fff.....bbb.
  .fff.....bbb.
  .ff.ggggg.bb.
  ...ggggggg...
  .ee.ggggg.cc.
  .eee.....ccc.
  .eee.....ccc.
  .eee.....ccc.
  .eee.....ccc.
  .eee.....ccc.
  .eee.....ccc.
  .ee.ddddd.cc.
  .e.ddddddd.c.
  ...ddddddd...
  .............
`;

export const LIT_SEGMENTS: Readonly<Record<string, string>> = {
  0: 'abcdef',
  1: 'bc',
  2: 'abdeg',
  3: 'abcdg',
  4: 'bcfg',
  5: 'acdfg',
  6: 'acdefg',
  7: 'abc',
  8: 'abcdefg',
  9: 'abcdfg',
  '-': 'g',
};

const HEAD = art`
  .....kkkkkkk.....
  ...kkyyyyyyykk...
  ..kyyyyyyyyyyyk..
  .kyyyyyyyyyyyyyk.
  .kyyyyyyyyyyyyyk.
  kyyyyyyyyyyyyyyyk
  kyyyyyyyyyyyyyyyk
  kyyyyyyyyyyyyyyyk
  kyyyyyyyyyyyyyyyk
  kyyyyyyyyyyyyyyyk
  kyyyyyyyyyyyyyyyk
  kyyyyyyyyyyyyyyyk
  .kyyyyyyyyyyyyyk.
  .kyyyyyyyyyyyyyk.
  ..kyyyyyyyyyyyk..
  ...kkyyyyyyykk...
  .....kkkkkkk.....
`;

const FEATURES = {
  happy: art`
    ...............
    ....kk...kk....
    ....kk...kk....
    ....kk...kk....
    ...............
    ..k.........k..
    ...k.......k...
    ....k.....k....
    .....kkkkk.....
  `,
  surprised: art`
    ...kk.....kk...
    ...............
    ....kk...kk....
    ....kk...kk....
    ...............
    ......kkk......
    .....kkkkk.....
    .....kkkkk.....
    .....kkkkk.....
    ......kkk......
  `,
  dead: art`
    ...............
    ..k..k...k..k..
    ...kk.....kk...
    ...kk.....kk...
    ..k..k...k..k..
    ...............
    ...............
    .....kkkkk.....
    ....k.....k....
  `,
  cool: art`
    ...............
    kkkkkkkkkkkkkkk
    ..kkkkk.kkkkk..
    ..kkkkk.kkkkk..
    ...kkk...kkk...
    ...............
    ...........k...
    ....k.....k....
    .....kkkkk.....
  `,
};

export function faceArt(face: keyof typeof FEATURES): Picture {
  return overlay(HEAD, FEATURES[face], 1, 4);
}
