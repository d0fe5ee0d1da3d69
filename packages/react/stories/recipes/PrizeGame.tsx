import { Minesweeper, type MinesweeperProps } from '@minado/react';
import { useState } from 'react';

export function PrizeGame(props: MinesweeperProps) {
  const [coupon, setCoupon] = useState<string>();
  return (
    <>
      <Minesweeper
        {...props}
        server="/api/game"
        storageKey="promo"
        onResult={({ coupon }: { coupon: string }) => setCoupon(coupon)}
      />
      <p role="status">
        {coupon ? `Your coupon is ${coupon}.` : 'Clear the board to win a coupon.'}
      </p>
    </>
  );
}
