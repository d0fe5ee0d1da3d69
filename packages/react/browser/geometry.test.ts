import { expect, pixelsOf, test } from './host.js';

const LETTERS = { '#c0c0c0': '.', '#ffffff': 'W', '#808080': 's' };

/** The frame, wells, bevels and cells, painted from the original's measures. `?` is any glyph. */
function expectedPicture(columns, rows, openCell) {
  const [width, height] = [16 * columns + 20, 16 * rows + 63];
  const picture = Array.from({ length: height }, () => Array(width).fill('.'));
  const fill = (x, y, w, h, letter) => {
    for (let row = y; row < y + h; row++) picture[row].fill(letter, x, x + w);
  };
  const bevel = (x, y, w, h, depth, [topLeft, bottomRight]) => {
    for (let i = 0; i < depth; i++) {
      fill(x + i, y + i, w - 2 * i - 1, 1, topLeft);
      fill(x + i, y + i, 1, h - 2 * i - 1, topLeft);
      fill(x + i + 1, y + h - 1 - i, w - 2 * i - 1, 1, bottomRight);
      fill(x + w - 1 - i, y + i + 1, 1, h - 2 * i - 1, bottomRight);
    }
  };

  fill(0, 0, width, 3, 'W');
  fill(0, 0, 3, height, 'W');
  bevel(9, 9, width - 14, 37, 2, 'sW');
  bevel(9, 52, width - 14, 16 * rows + 6, 3, 'sW');
  for (const x of [17, width - 54]) {
    bevel(x - 1, 15, 41, 25, 1, 'sW');
    fill(x, 16, 39, 23, '?');
  }
  const faceX = (width - 20) / 2;
  bevel(faceX - 1, 15, 26, 26, 1, 'ss');
  bevel(faceX, 16, 24, 24, 2, 'Ws');
  fill(faceX + 4, 20, 17, 17, '?');
  for (let cell = 0; cell < columns * rows; cell++) {
    const [x, y] = [12 + 16 * (cell % columns), 55 + 16 * Math.floor(cell / columns)];
    if (cell === openCell) {
      fill(x, y, 16, 1, 's');
      fill(x, y, 1, 16, 's');
    } else bevel(x, y, 16, 16, 2, 'Ws');
  }
  return picture;
}

for (const [width, height, scale] of [
  [9, 9, 1],
  [30, 16, 1],
  [9, 9, 3],
]) {
  test(`${width}×${height} at scale ${scale} matches the original to the pixel`, async ({
    host,
    page,
  }) => {
    await host.show({ width, height }, { scale });
    await host.hover(1, 0);
    await page.mouse.down();
    const expected = expectedPicture(width, height, 1);
    const actual = await pixelsOf(host.root);
    expect([actual.width, actual.height]).toEqual([
      expected[0].length * scale,
      expected.length * scale,
    ]);

    const wrong = actual.all.flatMap((color, i) => {
      const [x, y] = [i % actual.width, Math.floor(i / actual.width)].map((n) =>
        Math.floor(n / scale),
      );
      const isCrisp = color === actual.at(x * scale, y * scale);
      return isCrisp && ['?', LETTERS[color]].includes(expected[y][x]) ? [] : `${x},${y} ${color}`;
    });
    expect(wrong.slice(0, 10)).toEqual([]);
  });
}

test('a narrow board is centred in the frame of eight columns', async ({ host }) => {
  await host.show('*../...');
  expect(await host.root.boundingBox()).toEqual({ x: 0, y: 0, width: 148, height: 95 });
  expect(await host.cell(0, 0).boundingBox()).toEqual({ x: 52, y: 55, width: 16, height: 16 });
  expect(await host.face.boundingBox()).toEqual({ x: 64, y: 16, width: 24, height: 24 });
});

test("a hex board's odd rows sit half a cell to the right", async ({ host }) => {
  await host.show({ topology: 'hex' });
  const lefts = await Promise.all(
    [0, 1, 2].map(async (y) => (await host.cell(0, y).boundingBox()).x),
  );
  expect([lefts, (await host.root.boundingBox()).width]).toEqual([[12, 20, 12], 172]);
});

test('the numbers have the classic colours', async ({ host: _, page }) => {
  const colors = '#0000ff #008000 #ff0000 #000080 #800000 #008080 #000000 #808080'.split(' ');
  for (const [i, color] of colors.entries()) {
    await page.evaluate((state) => {
      const container = document.body.appendChild(document.createElement('div'));
      window.mount({ component: 'Cell', props: { state } }, container);
    }, i + 1);
    const { all } = await pixelsOf(page.locator(`[data-state="${i + 1}"]`));
    const inside = all.filter((_, at) => at >= 16 && at % 16 > 0);
    expect(new Set(inside)).toEqual(new Set(['#c0c0c0', color]));
  }
});

test('the face sinks by one pixel while it is held', async ({ host, page }) => {
  await host.show({});
  const firstYellow = async () => (await pixelsOf(host.face)).all.indexOf('#ffff00');
  const raised = await firstYellow();
  await host.face.hover();
  await page.mouse.down();
  expect(await firstYellow()).toBe(raised + 24 + 1);
});
