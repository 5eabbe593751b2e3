export { findUnprintable } from './printable.ts';
export { typeset } from './typeset.ts';
