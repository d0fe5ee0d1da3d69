import { bestMove } from '@minado/core/solver';
import { expect } from '@playwright/test';

/** Wins a no-guess beginner game from what the page shows, and from nothing else. */
export async function solveOnPage(page) {
  const root = page.locator('[data-minado="minesweeper"]');
  const cell = ({ x, y }) => root.locator(`[data-x="${x}"][data-y="${y}"]`);
  await expect(root.locator('.minado-server-notice')).toBeAttached();
  while ((await root.getAttribute('data-status')) !== 'won') {
    const rows = await root
      .getByRole('row')
      .evaluateAll((all) =>
        all.map((row) =>
          [...row.children].map(({ dataset }) => dataset.state.replace(/\D+/, '.')).join(''),
        ),
      );
    const next = cell(bestMove({ rows, mines: 10 }));
    await next.click();
    await expect(next).toHaveAttribute('data-state', /\d/);
  }
}
