import type { Text } from './en.js';

export const text: Text = {
  minesweeper: 'O clássico, com um campo por dia.',
  learn: 'Lições curtas e desafios sem fim.',
  hangman: 'Com as nossas palavras ou a sua lista.',
  mastermind: 'Descubra um código de dígitos coloridos.',
  rooms: 'Jogue com amigos ou passe palavras à turma.',
  ranking: 'Os melhores jogadores dos três jogos.',
  statistics: 'Seus jogos, as reprises e os seus dados.',
  help: 'As regras e os controles.',
  embed: 'Ponha estes jogos no seu app, de graça.',
};
