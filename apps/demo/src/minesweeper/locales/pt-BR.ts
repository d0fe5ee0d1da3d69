import type { Text } from './en.js';

export const text: Text = {
  menu: { daily: 'Campo do dia', replay: 'Ver a reprise', share: 'Compartilhar ou exportar…' },
  noSafeStart: 'Este campo não tem início seguro: o primeiro clique pode perder.',
  daily: {
    title: (date) => `Campo de ${date}`,
    helpWarning: 'Com ajuda, o campo deste dia não conta, e sua sequência termina. Continuar?',
    giveUpQuestion:
      'Só esta tentativa conta para o dia, e desistir encerra sua sequência. Desistir?',
  },
};
