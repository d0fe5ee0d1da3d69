import { Mastermind } from '@minado/react/mastermind';

<Mastermind level="medium" rule="pegs" theme="dark" locale="pt-BR" onEnd={console.log} />;
