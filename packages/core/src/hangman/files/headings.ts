/** What a column of a words file holds. `words` is that column and all after it, with commas between words too. */
export type ColumnRole = 'word' | 'words' | 'clue' | 'category' | 'frequency' | 'level' | 'ignore';

/** In English, Portuguese, Spanish, French, German and Italian, as `plainName` writes them. */
const HEADINGS: Readonly<Record<Exclude<ColumnRole, 'words'>, string>> = {
  word: 'word term vocabulary vocab answer palavra termo vocabulo vocabulario resposta palabra termino respuesta mot terme vocabulaire reponse wort worter begriff vokabel vokabeln antwort parola parole termine risposta',
  clue: 'clue hint definition meaning translation question dica pista definicao significado traducao pergunta definicion traduccion pregunta indice sens signification traduction hinweis tipp bedeutung ubersetzung frage indizio suggerimento definizione significato traduzione domanda',
  category: 'category categories topic theme categoria tema categorie kategorie thema argomento',
  frequency:
    'frequency frequencies freq count occurrence weight frequencia contagem ocorrencia quantidade frecuencia frequence haufigkeit anzahl frequenza',
  level:
    'level difficulty nivel dificuldade dificultad niveau difficulte stufe schwierigkeit livello difficolta',
  ignore: '# id n no nr row index',
};

const ROLES = new Map(
  Object.entries(HEADINGS).flatMap(([role, names]) =>
    names.split(' ').map((name) => [name, role as ColumnRole]),
  ),
);

/** The names of levels, from the easiest. */
const LEVELS = [
  'easy beginner a1 facil facile leicht einfach',
  'a2',
  'medium intermediate b1 medio moyen mittel',
  'b2',
  'hard advanced c1 dificil difficile schwer',
  'c2',
].map((names) => names.split(' '));

/** A heading or a level's name in small letters, without accents or punctuation. */
export const plainName = (cell: string): string =>
  cell
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\d#]|º/gu, '');

/** From 1, or 0 for a name that is no level's. */
export const levelNamed = (cell: string): number =>
  LEVELS.findIndex((names) => names.includes(plainName(cell))) + 1;

/** The roles of a row of headings, if every one is known and just one is the word's. */
export function rolesOf(cells: readonly string[]): (ColumnRole | undefined)[] | undefined {
  const roles = cells
    // Without its accent, this would be French for a clue.
    .map((cell) => (/^índice$/i.test(cell) ? 'index' : plainName(cell)))
    .map((name) => ROLES.get(name) ?? ROLES.get(name.replace(/s$/, '')));
  const isKnown = roles.every((role, i) => role || !cells[i]?.trim());
  return isKnown && roles.filter((role) => role === 'word').length === 1 ? roles : undefined;
}
