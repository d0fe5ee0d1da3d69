import type { Text } from './en.js';

export const text: Text = {
  name: { label: 'Seu nome', rule: 'Um nome tem de 2 a 32 caracteres, sem ponto e vírgula.' },
  levels: {
    beginner: 'Principiante',
    intermediate: 'Intermediário',
    expert: 'Especialista',
    'beginner-no-guess': 'Principiante (sem chute)',
    'intermediate-no-guess': 'Intermediário (sem chute)',
    'expert-no-guess': 'Especialista (sem chute)',
    easy: 'Fácil',
    medium: 'Médio',
    hard: 'Difícil',
    daily: 'Campo do dia',
    custom: 'Personalizado',
  },
  pager: { previous: 'Anterior', next: 'Próxima', page: (page) => `Página ${page}` },
  sign: { action: 'Assinar…', title: 'Assinar esta partida' },
  anonymous: 'Anônimo',
  copy: { action: 'Copiar', copied: 'Copiado.', byHand: 'O texto está selecionado: copie-o dali.' },
};
