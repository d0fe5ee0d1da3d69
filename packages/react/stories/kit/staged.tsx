import { type ComponentType, type ReactElement, useState } from 'react';
import type { Printed } from './example.js';
import { importOf, printApp, printElement, printValue } from './print.js';

/** A game, and the moves that bring it to the position on show. */
export interface Stage<Game, Options> {
  create(options: Options): Game;
  options: Options;
  play?(game: Game): void;
}

/** Plays the moves, and writes down each call that changed the game. */
function printMoves<Game extends { getState(): unknown }, Options>({
  create,
  options,
  play,
}: Stage<Game, Options>): string[] {
  const game = create(options);
  const lines: string[] = [];
  const recorder = Object.entries(game).map(([name, method]) => [
    name,
    (...values: unknown[]): unknown => {
      const before = game.getState();
      const result: unknown = Reflect.apply(method, game, values);
      if (game.getState() !== before)
        lines.push(`game.${name}(${values.map(printValue).join(', ')});`);
      return result;
    },
  ]);
  play?.(Object.fromEntries(recorder));
  return lines;
}

/** A story of a game that is under way. Its code makes the same game and plays the same moves. */
export function staged<Props extends object, Game extends { getState(): unknown }, Options>(
  Component: ComponentType<Props>,
  stage: Stage<Game, Options>,
  controls?: string[],
): Printed<Props> {
  function Staged(props: Props): ReactElement {
    const [game] = useState(() => {
      const made = stage.create(stage.options);
      stage.play?.(made);
      return made;
    });
    return <Component {...props} game={game} />;
  }

  return {
    render: (props) => <Staged {...props} />,
    parameters: {
      controls: controls ? { include: controls } : {},
      print(props) {
        const [create, component] = [importOf(stage.create), importOf(Component)];
        const creation = `const game = ${create.name}(${printValue(stage.options)});`;
        return printApp(
          [`${create.line}\n${component.line}`, [creation, ...printMoves(stage)].join('\n')],
          printElement(component.name, props, 'game={game}'),
        );
      },
    },
  };
}
