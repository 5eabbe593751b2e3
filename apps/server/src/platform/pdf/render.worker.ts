export { findUnprintable } from './printable.ts';
export { stamp } from './stamp.ts';
export { typeset } from './typeset.ts';
