import { MinadoError } from './errors.js';

export function checkLength(name: string, length: number, limit: number, unit: string): void {
  if (length <= limit) return;
  const [size, most] = [length, limit].map((count) => count.toLocaleString('en'));
  throw new MinadoError('too-large', `${name} has ${size} ${unit}, and the limit is ${most}.`);
}
