import type { Text } from './en.js';

const counted = (count: number, one: string, many: string): string =>
  `${count} ${count === 1 ? one : many}`;

export const text: Text = {
  noServer:
    'As salas precisam de um servidor que guarde o jogo de todos, e esta cópia do site não tem um. Todos os jogos ainda podem ser jogados a sós.',
  joinTitle: 'Entrar em uma sala',
  code: 'Código da sala',
  join: 'Entrar',
  yours: 'Suas salas',
  allRooms: 'Voltar às salas',
  newTitle: 'Abrir uma sala',
  mode: 'Modo',
  game: 'Jogo',
  level: 'Nível',
  modes: { race: 'Corrida', together: 'Juntos', class: 'Turma' },
  modeHelp: {
    race: 'De 2 a 50 jogadores recebem o mesmo campo, as mesmas palavras ou a mesma senha, no mesmo instante.',
    together: 'Até 16 jogadores limpam um só campo minado, e dividem as vidas.',
    class: 'Até 200 alunos jogam no próprio ritmo, e você vê como vai cada um.',
  },
  amounts: {
    minutes: 'Limite, em minutos',
    lives: 'Vidas',
    days: 'Dias em que fica aberta',
    width: 'Largura',
    height: 'Altura',
    mines: 'Minas',
  },
  switches: {
    madeUpNames: 'Inventar os nomes dos alunos',
    isTimed: 'Cronometrar os alunos',
    showsAnswers: 'Mostrar ao aluno a resposta perdida antes de a turma fechar',
  },
  anotherList: 'Outra lista…',
  needsList: 'Carregue suas palavras antes, ou escolha as do jogo.',
  tooManyWords: (most) => `Uma turma aceita uma lista de até ${most} palavras.`,
  create: 'Criar sala',
  howToJoin: (site) => `Leia o QR, ou vá a ${site}, abra Salas e digite`,
  qr: 'Código QR do link',
  link: 'Link',
  leave: 'Sair neste aparelho',
  leaveWarning: (isOwner) =>
    isOwner
      ? 'Este aparelho esquece a sala. Você só volta a comandá-la pelo link privado.'
      : 'Este aparelho esquece o seu lugar, para outra pessoa poder entrar nele. Não dá para retomar o lugar.',
  wrongLink: 'Este link privado não está certo. Confira se ele foi copiado inteiro.',
  showScores: 'Mostrar os resultados nesta tela',
  done: 'Concluiu',
  invite: 'Convidar alguém',
  ownerMayPlay: 'Para jogar também, dê o seu nome.',
  nobody: 'Ninguém entrou ainda.',
  reconnecting: 'Não há contato com a sala. Tentando de novo…',
  standing({ mode, phase, isOwner }, { name, isPlaying, progress }) {
    const isDone = progress && progress.status !== 'playing';
    if (mode === 'class') {
      if (phase === 'over') return `${name}, esta turma foi encerrada.`;
      return isDone ? `${name}, seu resultado foi enviado.` : `Você é ${name}.`;
    }
    if (phase !== 'playing') return isOwner ? '' : 'Esperando quem abriu a sala começar.';
    if (!isPlaying) return 'Esta corrida já começou. Você pode assistir, e jogar a próxima.';
    return isDone ? 'Você terminou. Esperando os outros.' : '';
  },
  startsIn: (seconds) => `Começa em ${seconds}`,
  timeLeft: (time) => `Faltam ${time}`,
  players: (count) => counted(count, 'jogador', 'jogadores'),
  progressTitle: 'Progresso',
  score: 'Pontos',
  watching: 'Assistindo',
  notStarted: 'Não começou',
  progress: {
    minesweeper: ({ done, total, mistakes }) =>
      `${done}/${total} casas${mistakes ? `, ${counted(mistakes, 'mina pisada', 'minas pisadas')}` : ''}`,
    hangman: ({ done, total }) => `${done}/${total} palavras`,
    mastermind: ({ done }) => counted(done, 'tentativa', 'tentativas'),
  },
  outcome(game, { status, isCutShort }) {
    if (isCutShort) return 'Não terminou';
    return game === 'hangman' || status === 'won' ? 'Terminou' : 'Não resolveu';
  },
  watch: (name) => `Reprise de ${name}`,
  podium: 'Pódio',
  noWinner: 'Ninguém venceu desta vez.',
  cleared: (time) => `Vocês limparam o campo juntos, em ${time}.`,
  notCleared: (done, total) => `O jogo acabou, com ${done} de ${total} casas abertas.`,
  shares: { opened: 'Abertas', flagged: 'Bandeiras', hit: 'Minas pisadas' },
  deeds: {
    opened: (name) => `${name} abriu uma casa`,
    flagged: (name) => `${name} pôs uma bandeira`,
    unflagged: (name) => `${name} tirou uma bandeira`,
    hit: (name) => `${name} pisou em uma mina`,
  },
  finished: (count, all) => `${count} de ${all} terminaram`,
  download: 'Baixar CSV',
  missedWords: (count) => counted(count, 'palavra perdida', 'palavras perdidas'),
  word: 'Palavra',
  missedBy: 'Quem perdeu',
  csv: {
    separator: ';',
    name: 'Nome',
    status: 'Situação',
    playing: 'Jogando',
    done: { minesweeper: 'Casas abertas', hangman: 'Palavras certas', mastermind: 'Tentativas' },
    total: 'De',
    mistakes: 'Minas pisadas',
    missed: 'Palavras perdidas',
    seconds: 'Segundos',
  },
  owner: {
    start: 'Começar',
    again: { race: 'Revanche', together: 'Novo campo' },
    openUntil: (date) => `Aberta até ${date}.`,
    keptUntil: (date) => `Esta turma foi encerrada. Os resultados ficam guardados até ${date}.`,
    manage: 'Gerenciar a sala',
    lock: 'Trancar a sala, para ninguém mais entrar',
    share: 'Mostrar aos alunos os resultados dos colegas',
    linkTitle: 'Link privado',
    linkHelp: 'Este link torna outro aparelho dono da sala. Guarde-o, e não o mostre a ninguém.',
    end: 'Encerrar agora',
    endWarning: 'Todos os jogos param onde estão. Quem perdeu passa a ver a resposta.',
    delete: 'Apagar a sala',
    deleteWarning: 'A sala é apagada para sempre, com seus nomes, palavras e resultados.',
    remove: (name) => `Remover ${name}`,
    removeWarning:
      'Este jogador sai da sala, e o resultado dele é apagado. Tranque a sala para que ele não volte.',
  },
  problems: {
    'unknown-room': 'Nenhuma sala tem este código. Confira-o, ou pergunte se a sala foi apagada.',
    'room-expired': 'Esta sala expirou.',
    'room-closed': 'Esta turma foi encerrada.',
    'room-locked': 'Esta sala está trancada. Peça a quem a abriu para destrancá-la.',
    'room-full': 'Esta sala está cheia.',
    removed: 'Você foi removido desta sala.',
    'name-taken': 'Alguém nesta sala já tem esse nome. Escolha outro.',
    'too-few-players': 'Uma corrida precisa de pelo menos dois jogadores.',
    'too-many-rooms': 'Este servidor não tem lugar para outra sala agora.',
    'too-many-requests': 'Foram tentativas demais. Espere um pouco e tente de novo.',
    'too-large':
      'Esta lista é grande demais para uma turma. Use menos palavras, ou dicas mais curtas.',
    unreachable: 'Não há contato com o servidor. Confira a conexão e tente de novo.',
  },
};
