const WHOLE = /^\d{1,15}$/;
// Three decimals are left out, since 1,500 and 1.500 each mean two different numbers.
const DECIMAL = /^\d{1,12}([.,]\d{0,2})?$/;

/** The number that was typed; else the text as it is, for a schema to refuse. Blank gives ''. */
export function readNumber(typed: string, allowDecimal = false): number | string {
  const text = typed.trim();
  return (allowDecimal ? DECIMAL : WHOLE).test(text) ? Number(text.replace(',', '.')) : text;
}
