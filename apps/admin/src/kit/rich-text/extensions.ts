import type { Extensions } from '@tiptap/core';
import { ListItem, OrderedList } from '@tiptap/extension-list';
import StarterKit from '@tiptap/starter-kit';
import { HEADING_LEVEL } from './editor-document.ts';

/** A paragraph in a list of the second level lies this deep. */
const SUBLIST_DEPTH = 5;

const TwoLevelItem = ListItem.extend({
  content: 'paragraph (paragraph | bulletList | orderedList)*',
  addKeyboardShortcuts() {
    return {
      ...this.parent?.(),
      Tab: ({ editor }) =>
        editor.state.selection.$from.depth < SUBLIST_DEPTH && editor.commands.sinkListItem(this.name),
    };
  },
});

// A stored list counts from 1, so the editor must show no other start, nor take "3. Oktober" for a list.
const CountedFromOne = OrderedList.extend({ addAttributes: () => ({}), addProseMirrorPlugins: () => [] });

/** Only what a report can print. */
export const EXTENSIONS: Extensions = [
  StarterKit.configure({
    heading: { levels: [HEADING_LEVEL] },
    blockquote: false,
    code: false,
    codeBlock: false,
    horizontalRule: false,
    link: false,
    listItem: false,
    orderedList: false,
    strike: false,
    trailingNode: false,
    underline: false,
  }),
  TwoLevelItem,
  CountedFromOne,
];
