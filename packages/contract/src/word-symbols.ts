/** Word pastes its bullets as private characters of the Symbol and Wingdings fonts, which no other font has. */
const SYMBOLS: Record<string, string> = {
  '\uf02d': '–',
  '\uf04a': '☺',
  '\uf04c': '☹',
  '\uf06e': '■',
  '\uf06f': '☐',
  '\uf071': '☐',
  '\uf076': '❖',
  '\uf0a7': '▪',
  '\uf0a8': '☐',
  '\uf0d8': '➢',
  '\uf0df': '←',
  '\uf0e0': '→',
  '\uf0e7': '←',
  '\uf0e8': '→',
  '\uf0f3': '↔',
  '\uf0fb': '✗',
  '\uf0fc': '✓',
};

/** Any other of those characters becomes a plain bullet. */
export function withoutWordSymbols(text: string): string {
  return text.replace(/[\uf020-\uf0ff]/g, (symbol) => SYMBOLS[symbol] ?? '•');
}
