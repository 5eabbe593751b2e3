export const CONFIRMATION_KEY = 'postern.confirmed';

/** Holds it where the browser blocks site data, until the page is closed. */
const inMemory = new Map<string, string>();

// So little of the link's token tells links apart, and opens nothing.
function keyOf(linkToken: string): string {
  return `${CONFIRMATION_KEY}.${linkToken.slice(0, 12)}`;
}

function tryStorage<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** The token that this browser got for giving the link's code. */
export function confirmationOf(linkToken: string): string | undefined {
  const key = keyOf(linkToken);
  return (
    inMemory.get(key) ??
    tryStorage(() => sessionStorage.getItem(key) ?? localStorage.getItem(key)) ??
    undefined
  );
}

export function keepConfirmation(linkToken: string, token: string, remember: boolean): void {
  inMemory.set(keyOf(linkToken), token);
  tryStorage(() => (remember ? localStorage : sessionStorage).setItem(keyOf(linkToken), token));
}

export function dropConfirmation(linkToken: string): void {
  const key = keyOf(linkToken);
  inMemory.delete(key);
  tryStorage(() => [sessionStorage, localStorage].map((storage) => storage.removeItem(key)));
}
