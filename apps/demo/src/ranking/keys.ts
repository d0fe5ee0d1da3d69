// The secrets that own this browser's names. There is one, until a code or a data file brings another.
import * as v from 'valibot';
import type { NamesAnswer } from '../../server/protocol.js';
import { callApi, codeOf, newKey } from '../server/api.js';
import { timestamp } from '../storage/schemas.js';
import { storedList } from '../storage/storedList.js';
import { useRanked } from './choice.js';
import { tickets } from './tickets.js';

const KEY_DIGITS = 32;

const schema = v.object({
  /** The key itself. */
  id: v.string(),
  addedAt: timestamp,
  names: v.array(v.string()),
  /** Whether the player has seen its code. */
  isShown: v.boolean(),
});

export type NameKey = v.InferOutput<typeof schema>;

export const nameKeys = storedList<NameKey>('name-keys', 1, schema, () => true);

export const codeFor = ({ id }: NameKey): string => id.replace(/.{4}(?!$)/g, '$&-');

export function useOwnKeys(): NameKey[] {
  return (nameKeys.useItems() ?? []).filter(({ names }) => names.length > 0);
}

export const keyOf = (keys: readonly NameKey[], player: string | undefined): string | undefined =>
  keys.find(({ names }) => names.some((name) => name === player))?.id;

/** A new key is stored before it is ever sent. */
async function allKeys(): Promise<NameKey[]> {
  if ((await nameKeys.load()).length === 0)
    await nameKeys.add([{ id: newKey(), addedAt: Date.now(), names: [], isShown: false }]);
  return (await nameKeys.load()).toSorted((a, b) => a.addedAt - b.addedAt);
}

/** A name that was used with no key is claimed by the ticket of its first entry. */
async function ticketsUnder(name: string): Promise<string[]> {
  const published = (await tickets.load()).filter(
    ({ stage, ticket, player }) => stage === 'published' && ticket && player === name,
  );
  return published.toSorted((a, b) => a.issuedAt - b.issuedAt).map(({ ticket }) => ticket);
}

/** Makes a name the one that ranked games count under. It throws if the server refuses it. */
export async function takeName(name: string): Promise<void> {
  const keys = await allKeys();
  const proofs = (await ticketsUnder(name)).slice(0, 3).map((ticket) => ({ key: keys[0], ticket }));
  let refusal: unknown;
  for (const { key, ...proof } of [...keys.map((each) => ({ key: each })), ...proofs]) {
    if (!key) continue;
    try {
      const { names, player = name } = await callApi<NamesAnswer>('names', {
        key: key.id,
        player: name,
        ...proof,
      });
      await nameKeys.add([{ ...key, names }]);
      return useRanked.change({ player, key: key.id });
    } catch (error) {
      if (codeOf(error) !== 'name-taken') throw error;
      refusal = error;
    }
  }
  throw refusal;
}

/** Takes the key in a code, however it was typed. Returns its names, which are none for a wrong code. */
export async function addCode(code: string): Promise<string[]> {
  const typed = code.toLowerCase().replace(/[^a-z\d]/g, '');
  const id = typed.replace(/o/g, '0').replace(/[il]/g, '1');
  if (id.length !== KEY_DIGITS) return [];
  const { names } = await callApi<NamesAnswer>('names', { key: id });
  const [player] = names;
  if (!player) return [];
  await nameKeys.add([{ id, addedAt: Date.now(), names, isShown: true }]);
  useRanked.change({ player, key: id });
  return names;
}

/** Learns of names that another device has claimed with the same keys, or that the operator has given away. */
export async function refreshNames(): Promise<void> {
  for (const key of await nameKeys.load()) {
    const answer = await callApi<NamesAnswer>('names', { key: key.id }).catch(() => undefined);
    if (answer && `${answer.names}` !== `${key.names}`)
      await nameKeys.add([{ ...key, names: answer.names }]);
  }
}
