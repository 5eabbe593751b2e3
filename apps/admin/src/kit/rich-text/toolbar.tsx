import { ActionIcon, Tooltip } from '@mantine/core';
import { type Icon, IconBold, IconHeading, IconItalic, IconList, IconListNumbers } from '@tabler/icons-react';
import { type ChainedCommands, type Editor, useEditorState } from '@tiptap/react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { HEADING_LEVEL } from './editor-document.ts';
import classes from './rich-text.module.css';
import { useTexts } from './texts.ts';

const TOOLS = [
  { name: 'bold', icon: IconBold, toggle: (chain) => chain.toggleBold() },
  { name: 'italic', icon: IconItalic, toggle: (chain) => chain.toggleItalic() },
  { name: 'heading', icon: IconHeading, toggle: (chain) => chain.toggleHeading({ level: HEADING_LEVEL }) },
  { name: 'bulletList', icon: IconList, toggle: (chain) => chain.toggleBulletList() },
  { name: 'orderedList', icon: IconListNumbers, toggle: (chain) => chain.toggleOrderedList() },
] as const satisfies { name: string; icon: Icon; toggle: (chain: ChainedCommands) => ChainedCommands }[];

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowLeft: TOOLS.length - 1 };

/** One stop for Tab. The arrow keys move within it. */
export function Toolbar({ editor, label }: { editor: Editor; label: string }): ReactNode {
  const t = useTexts();
  const [stop, setStop] = useState(0);
  const active = useEditorState({
    editor,
    selector: () => TOOLS.map(({ name }) => editor.isFocused && editor.isActive(name)),
  });

  function move({ key, currentTarget }: KeyboardEvent<HTMLElement>): void {
    const step = STEPS[key];
    if (step) currentTarget.querySelectorAll('button')[(stop + step) % TOOLS.length]?.focus();
  }

  return (
    <div role="toolbar" aria-label={t('toolbar', { label })} className={classes.toolbar} onKeyDown={move}>
      {TOOLS.map(({ name, icon: ToolIcon, toggle }, at) => (
        <Tooltip key={name} label={t(name)}>
          <ActionIcon
            size={26}
            aria-label={t(name)}
            aria-pressed={active[at]}
            tabIndex={at === stop ? 0 : -1}
            onFocus={() => setStop(at)}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => toggle(editor.chain().focus()).run()}
          >
            <ToolIcon size={16} />
          </ActionIcon>
        </Tooltip>
      ))}
    </div>
  );
}
