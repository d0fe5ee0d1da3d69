import type { Text } from './en.js';

export const text: Text = {
  byCode: {
    'unknown-file':
      'Isto não é uma gravação nem um campo de Campo Minado. Você pode abrir gravações AVF, RMV, EVF, MVF e RAWVF, e campos MBF. Um arquivo de dados do Minado vai em Importar, nas Estatísticas.',
    'invalid-file': 'Este arquivo está danificado ou incompleto.',
    'invalid-save': 'Este link ou jogo salvo está cortado ou alterado. Peça-o de novo, inteiro.',
    'newer-version':
      'Isto é de um Minado mais novo. Recarregue a página para atualizar e tente de novo.',
    'too-large': 'Isto é grande demais para abrir.',
  },
  variant: 'Este jogo seguiu regras que o Minado não tem.',
  other: 'Não foi possível abrir.',
  detail: 'Detalhe técnico, em inglês',
};
