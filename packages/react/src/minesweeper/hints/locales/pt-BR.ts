import { counted } from '../../../ui/wording.js';
import type { HintLabels, ProofFacts } from '../labels.js';

const minas = (count: number): string => counted(count, 'mina', 'minas');
const cobertas = (count: number): string => counted(count, 'casa coberta', 'casas cobertas');
const precisa = ({ value, need, found }: ProofFacts): string =>
  `Este ${value} precisa de ${found > 0 ? 'mais ' : ''}${minas(need)}`;
const emComum = ({ value, other, cells }: ProofFacts): string =>
  `${cells === 1 ? 'na casa' : `nas ${cells} casas`} que ele divide com o ${value === other ? 'outro ' : ''}${other}`;
const seguras = (cells: number): string =>
  cells === 1 ? 'a outra casa dele é segura' : 'as outras casas dele são seguras';

export const ptBR: HintLabels = {
  thinking: 'Pensando…',
  begin: 'Abra qualquer casa para começar.',
  beginAtStart: 'Comece pela casa com um X.',
  reveal: 'Abra esta casa.',
  flag: 'Marque esta casa.',
  unflag: 'Esta bandeira está errada.',
  guess: (percent) => `Nada é certo. Este é o melhor palpite: ${percent}% seguro.`,
  roughGuess: (percent) =>
    `Nenhuma casa certa foi encontrada. Este palpite é cerca de ${percent}% seguro.`,
  uncertain: (percent) => `Nada prova esta casa ainda. Ela é ${percent}% segura.`,
  unflagFirst: 'Tire a bandeira antes.',
  chance: (percent) => `${percent}% de chance de mina`,
  pattern: (name, isReduced) =>
    `É o padrão ${name}${isReduced ? ', descontando as bandeiras dos números' : ''}.`,
  satisfied: ({ value, cells }) =>
    value === 0
      ? 'Esta casa vazia não toca nenhuma mina, então tudo ao redor é seguro.'
      : `Este ${value} já toca ${minas(value)}, então ${seguras(cells)}.`,
  needsAll: (facts) =>
    `${precisa(facts)} e só tem ${cobertas(facts.cells)}, então ${facts.cells === 1 ? 'ela é uma mina' : 'todas são minas'}.`,
  tooMany: ({ value, found }) => `Este ${value} tocaria ${minas(found)}, o que é demais.`,
  tooFew: (facts) =>
    `${precisa(facts)}, mas ${facts.cells === 0 ? 'não tem mais casas cobertas' : `só tem ${cobertas(facts.cells)}`}.`,
  sharedAtLeast: (facts) =>
    facts.own === 0
      ? `${precisa(facts)}, que só ${facts.need === 1 ? 'pode' : 'podem'} estar ${emComum(facts)}.`
      : `${precisa(facts)} e tem ${cobertas(facts.own)} só dele, então há pelo menos ${minas(facts.atLeast)} ${emComum(facts)}.`,
  sharedAtMost: (facts) => `${precisa(facts)}, então há no máximo ${facts.need} ${emComum(facts)}.`,
  restSafe: ({ value, cells }) => `Isso completa este ${value}, então ${seguras(cells)}.`,
  restMines: (facts) =>
    `${precisa(facts)}, então ${facts.cells === 1 ? 'a outra casa dele é uma mina' : 'as outras casas dele são todas minas'}.`,
  restTooMany: ({ value }) => `Isso é mais do que este ${value} aceita.`,
  minesLeft: (total, left) =>
    total === left
      ? `O tabuleiro tem ${minas(total)}.`
      : `Com ${total - left} de ${minas(total)} no lugar, ${left === 1 ? 'resta' : 'restam'} ${left}.`,
  numbersNeed: (sum, numbers) =>
    numbers === 1
      ? `O número destacado precisa de ${sum}.`
      : `Os números destacados não dividem nenhuma casa e precisam de ${sum}.`,
  otherCells(left, cells) {
    if (left < 0) return 'Não há minas suficientes para isso.';
    if (left === 0) return 'Não sobra mina para nenhuma outra casa.';
    const rest = `${left === 1 ? 'Sobra' : 'Sobram'} ${minas(left)} para ${counted(cells, 'outra casa', 'outras casas')}`;
    return left > cells
      ? `${rest}, o que é demais.`
      : `${rest}, então ${cells === 1 ? 'ela é uma mina' : 'todas são minas'}.`;
  },
  supposeMine: 'Para ver por quê, suponha que ela fosse uma mina.',
  supposeSafe: 'Para ver por quê, suponha que ela fosse segura.',
  follows: (sentence) => `Nesse caso, ${sentence.charAt(0).toLowerCase()}${sentence.slice(1)}`,
  thereforeSafe: 'Isso é impossível, então a casa é segura.',
  thereforeMine: 'Isso é impossível, então a casa é uma mina.',
  unproved:
    'Todas as formas de pôr as minas do tabuleiro que atendem aos números destacados concordam, mas a prova é longa demais para mostrar.',
  step: (step, steps) => `Passo ${step} de ${steps}`,
  back: 'Voltar',
  next: 'Avançar',
  close: 'Fechar a dica',
};
