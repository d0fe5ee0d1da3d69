import { chromium } from '@playwright/test';
import { launchOptions } from '../../../.ci/chromium.js';
import { cellIn, expect, pixelsOf, ROOT, test } from './host.js';

const PALETTE = '#c0c0c0 #ffffff #808080 #000000 #ff0000 #800000 #ffff00 #0000ff #008000'.split(
  ' ',
);
const layout = ['*.*......', '.........', '.........', '........*'];

for (const ratio of [1, 1.25, 1.5]) {
  test(`a pixel ratio of ${ratio} shows no blur and no seam`, async ({ baseURL }) => {
    // The flag lays the page out in device pixels, as a real screen does. Playwright's emulation
    // lays it out in CSS pixels and stretches the result.
    const args = [...launchOptions.args, `--force-device-scale-factor=${ratio}`];
    const browser = await chromium.launch({ ...launchOptions, args });
    const page = await browser.newPage({ viewport: null });

    for (const scale of [1, 1.3, 2]) {
      await page.goto(baseURL);
      await page.waitForFunction(() => window.mount);
      await page.evaluate((spec) => void window.mount(spec), {
        options: { layout },
        props: { scale },
      });
      // A seam would let the magenta through, and a blur would mix two colours into a third.
      await page.addStyleTag({
        content: '#host { padding: 3.3px; } [role="grid"] { background: #f0f !important; }',
      });
      await cellIn(page, 1, 1).click();
      await cellIn(page, 4, 2).click();
      await cellIn(page, 0, 0).click({ button: 'right' });

      const { all, width } = await pixelsOf(page.locator(ROOT));
      expect(Math.abs(width - 164 * scale * ratio)).toBeLessThan(4);
      expect([...new Set(all)].filter((color) => !PALETTE.includes(color)).slice(0, 5)).toEqual([]);
    }
    await browser.close();
  });
}
