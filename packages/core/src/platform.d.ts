// Core compiles without DOM or Node types. This is the one global beyond the language that it
// uses, and every browser, worker and server runtime has it.
interface AbortSignal {
  readonly aborted: boolean;
}

declare class AbortController {
  readonly signal: AbortSignal;
  abort(): void;
}
