import type { DealResult, Game } from '@minado/core';
import { saveGame } from '@minado/core/replay';
import { Minesweeper, type MinesweeperProps } from '@minado/react';
import { useState } from 'react';

async function post<Answer>(path: string, body: object): Promise<Answer> {
  const headers = { 'Content-Type': 'application/json' };
  const response = await fetch(path, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response.json();
}

export function PrizeGame(props: MinesweeperProps) {
  const [message, setMessage] = useState('Clear the board to win a coupon.');

  async function claim(game: Game) {
    const { id } = game.meta() as { id: string };
    try {
      const { coupon } = await post<{ coupon: string }>('/prize/claim', {
        id,
        save: saveGame(game),
      });
      setMessage(`Your coupon is ${coupon}.`);
    } catch {
      setMessage('The server did not accept that game.');
    }
  }

  return (
    <>
      <Minesweeper
        {...props}
        deal={({ start }) => post<DealResult>('/prize/deal', { start })}
        onEnd={({ status }, game) => status === 'won' && claim(game)}
      />
      <p role="status">{message}</p>
    </>
  );
}
