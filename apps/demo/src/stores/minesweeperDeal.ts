import { createGame, type Deal, type DealRequest, type DealResult, type Game } from '@minado/core';
import { loadGame } from '@minado/core/replay';
import { noGuessDeal } from '@minado/react';
import { levelOf } from './attempt.js';
import { useSettings } from './settings.js';
import { dealRanked, metaOf, playsRanked } from './tickets.js';

function dealPlainly({ width, height, mines, topology, seed, start }: DealRequest): DealResult {
  const game = createGame({ width, height, mines, topology, seed });
  game.reveal(start.x, start.y);
  return { layout: game.layout() ?? [] };
}

/** Deals by the settings of the moment. A game that is helped from its start takes no ticket. */
export function createDeal(isHelped: () => boolean): Deal {
  return (request) => {
    const { noGuess } = useSettings.getState();
    const level = levelOf(request);
    const dealLocally = (): DealResult | Promise<DealResult> =>
      noGuess ? noGuessDeal(request) : dealPlainly(request);
    if (level && playsRanked() && !isHelped()) {
      return dealRanked({ game: 'minesweeper', level, start: request.start, noGuess }, dealLocally);
    }
    return noGuess
      ? noGuessDeal(request).then((dealt) => ({ ...dealt, meta: { noGuess } }))
      : dealPlainly(request);
  };
}

/** Whether a game has a ticket, and no help or pause has voided it. */
export function isRanked(game: Game): boolean {
  return (
    metaOf(game).ticketId !== undefined &&
    !game.getState().assisted &&
    !game.moves().some(({ type }) => type === 'pause')
  );
}

/** A ranked game's clock has run on while the page was closed, as the server's has. */
export function loadWithWallTime(save: string, deal: Deal): Game {
  let timeAway = 0;
  const game = loadGame(save, { deal, now: () => Date.now() + timeAway });
  const { dealtAt } = metaOf(game);
  if (dealtAt !== undefined && isRanked(game) && game.getState().status === 'playing') {
    timeAway = Math.max(0, Date.now() - dealtAt - game.elapsed());
  }
  return game;
}
