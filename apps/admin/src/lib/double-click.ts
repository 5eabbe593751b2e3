let hasActed = false;

/** The latest click has sent a change. */
export function noteAction(): void {
  hasActed = true;
}

/**
 * Drops the second click of a double click whose first sent a change. A quick server has answered by
 * then, and the click would repeat the action, undo it, or hit what lay under a dialog.
 */
export function dropSecondClicks(): void {
  function onClick(event: MouseEvent): void {
    if (event.detail <= 1) hasActed = false;
    else if (hasActed) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  addEventListener('click', onClick, { capture: true });
}
