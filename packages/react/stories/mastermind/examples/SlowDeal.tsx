import { dealMastermind } from '@minado/core/mastermind';
import { Mastermind, type MastermindProps } from '@minado/react/mastermind';

export function SlowDeal(props: MastermindProps) {
  return (
    <Mastermind
      {...props}
      deal={async ({ digits, colors, seed }) => {
        await new Promise((resolve) => setTimeout(resolve, 1500));
        return dealMastermind({ digits, colors, seed });
      }}
    />
  );
}
