import { signInAgain } from './sign-in-redirect.ts';

let pause: (() => void) | undefined;

function markTyped({ target }: Event): void {
  if (target instanceof HTMLElement && target.closest('form, textarea')) target.dataset.typed = '';
}

/** Has `onPause` called in place of leaving, while the page holds something typed. Returns the way to stop. */
export function keepTypedText(onPause: () => void): () => void {
  pause = onPause;
  addEventListener('input', markTyped);
  return () => {
    pause = undefined;
    removeEventListener('input', markTyped);
  };
}

export function handleSessionEnd(): void {
  if (pause && document.querySelector('[data-typed]')) pause();
  else signInAgain();
}
