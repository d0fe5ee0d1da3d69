import { saveGame } from '@minado/core/replay';
import { Minesweeper } from '@minado/react';

async function post(path: string, body: object) {
  const headers = { 'Content-Type': 'application/json' };
  return (await fetch(path, { method: 'POST', headers, body: JSON.stringify(body) })).json();
}

export function CouponGame({ onCoupon }: { onCoupon(): void }) {
  return (
    <Minesweeper
      deal={({ start }) => post('/deal', { start })}
      onEnd={async ({ status }, game) => {
        if (status !== 'won') return;
        const { id } = game.meta() as { id: string };
        if (await post('/claim', { id, save: saveGame(game) })) onCoupon();
      }}
    />
  );
}
