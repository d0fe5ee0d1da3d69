// Core compiles without DOM or Node types. These are the globals beyond the language that it uses,
// and every browser, worker and server runtime has them.
interface AbortSignal {
  readonly aborted: boolean;
}

declare class AbortController {
  readonly signal: AbortSignal;
  abort(): void;
}

declare var TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

declare class TextEncoder {
  encode(text: string): Uint8Array;
}

declare const performance: { now(): number };

declare function atob(base64: string): string;
declare function btoa(binary: string): string;
