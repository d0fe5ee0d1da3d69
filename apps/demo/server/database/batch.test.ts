import { expect, test } from 'vitest';
import { batched } from './batch.js';

test('rows are written together, and one bad row fails alone', async () => {
  const writes = [];
  const add = batched(async (rows) => {
    if (rows.includes('bad')) throw Object.assign(new Error('refused'), { code: 'ER_DUP_ENTRY' });
    writes.push(rows);
  });
  await Promise.all(['a', 'b'].map(add));
  const outcomes = await Promise.allSettled(['c', 'bad', 'd'].map(add));
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(writes).toEqual([['a', 'b'], ['c'], ['d']]);
});
