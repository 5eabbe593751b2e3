import { useHotkeys } from '@mantine/hooks';
import { openDialog } from '../kit/dialog.tsx';
import { useSession } from '../lib/session.ts';
import { JumpDialog } from './jump-dialog.tsx';

function isBusy(): boolean {
  return document.querySelector('[role=dialog], [role=menu]') !== null;
}

function onPage(selector: string): HTMLElement | null {
  return isBusy() ? null : document.querySelector<HTMLElement>(`main ${selector}`);
}

export function useShortcuts(): void {
  const { workspace } = useSession();
  useHotkeys([['mod+K', () => isBusy() || workspace?.isAssessorOnly || openDialog(<JumpDialog />)]], []);
  useHotkeys([
    ['/', () => onPage('[role=searchbox]')?.focus()],
    // On a German keyboard the slash needs Shift.
    ['shift+/', () => onPage('[role=searchbox]')?.focus()],
    ['n', () => onPage('[aria-keyshortcuts=n]')?.click()],
  ]);
}
