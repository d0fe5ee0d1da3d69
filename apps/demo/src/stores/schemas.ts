import * as v from 'valibot';

export const wholeNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Milliseconds since 1970, up to the last that a `Date` can hold. */
export const timestamp = v.pipe(wholeNumber, v.maxValue(8.64e15));
