import { Text } from '@mantine/core';
import type { Language } from '@postern/contract/common';
import { type RichText, toPlainText } from '@postern/contract/rich-text';
import { EditorContent, useEditor } from '@tiptap/react';
import { type ReactNode, useEffect, useId, useState } from 'react';
import { useFormat } from '../../lib/format.ts';
import { isSame } from '../../lib/merge-fields.ts';
import { bulletsAsHtml, cleanPastedHtml } from './clean-paste.ts';
import { fromDocument, toDocument } from './editor-document.ts';
import { EXTENSIONS } from './extensions.ts';
import classes from './rich-text.module.css';
import { useTexts } from './texts.ts';
import { Toolbar } from './toolbar.tsx';

interface RichTextInputProps {
  label: string;
  /** Stands beside the label. */
  badge?: ReactNode;
  description?: ReactNode;
  value?: RichText;
  onChange: (value: RichText) => void;
  onFocus?: () => void;
  error?: ReactNode;
  /** Of the plain form. More can be typed or pasted, so that nothing is cut off, but not saved. */
  maxLength: number;
  /** For the browser's spelling check. */
  language: Language;
  minRows?: number;
  readOnly?: boolean;
  'data-path'?: string;
}

const COUNT_FROM = 0.8;
/** Keeps the caret clear of a form's sticky bar. */
const CARET_MARGIN_PX = { top: 8, right: 0, bottom: 80, left: 0 };

/** Bold, italics, subheadings and lists. Takes `form.getInputProps`. */
export function RichTextInput(props: RichTextInputProps): ReactNode {
  const { label, badge, description, value = [], maxLength, minRows = 3, readOnly = false } = props;
  const t = useTexts();
  const format = useFormat();
  const id = useId();
  const length = toPlainText(value).length;
  const figures = { length: format.number(length), limit: format.number(maxLength) };
  const error = length > maxLength ? t('tooLong', figures) : props.error;
  // The value that the editor's document stands for. The document may hold more, such as an empty last line.
  const [shown] = useState({ value, initial: toDocument(value) });

  const editor = useEditor({
    extensions: EXTENSIONS,
    content: shown.initial,
    editable: !readOnly,
    // Asterisks stay asterisks.
    enableInputRules: ['bulletList'],
    enablePasteRules: false,
    editorProps: {
      attributes: {
        role: 'textbox',
        lang: props.language,
        style: `min-height: calc(${readOnly ? 1 : minRows}lh + 1.25rem)`,
        'aria-multiline': 'true',
        'aria-labelledby': `${id}-label`,
        'aria-describedby': `${id}-hint`,
        'aria-invalid': String(Boolean(error)),
        'aria-readonly': String(readOnly),
        'data-path': props['data-path'] ?? '',
      },
      scrollThreshold: CARET_MARGIN_PX,
      scrollMargin: CARET_MARGIN_PX,
      transformPastedHTML: cleanPastedHtml,
      handlePaste(view, { clipboardData }) {
        const isPlain = clipboardData && !clipboardData.getData('text/html');
        const html = isPlain && bulletsAsHtml(clipboardData.getData('text/plain'));
        return html ? view.pasteHTML(html) : false;
      },
    },
    onFocus: () => props.onFocus?.(),
    onUpdate({ editor }) {
      shown.value = fromDocument(editor.getJSON());
      props.onChange(shown.value);
    },
  });

  useEffect(() => {
    if (editor.isDestroyed) return;
    if (editor.isEditable === readOnly) editor.setEditable(!readOnly, false);
    if (isSame(value, shown.value)) return;
    shown.value = value;
    editor.commands.setContent(toDocument(value), { emitUpdate: false });
  });

  return (
    <div className={classes.field}>
      <div className={classes.head}>
        <Text id={`${id}-label`} fw={500} onClick={() => editor.commands.focus()}>
          {label}
        </Text>
        {badge}
        {!readOnly && <Toolbar editor={editor} label={label} />}
      </div>
      <EditorContent editor={editor} className={classes.text} />
      <div id={`${id}-hint`} className={classes.hint}>
        {description}
        {error ? (
          <p role="alert">{error}</p>
        ) : (
          length > maxLength * COUNT_FROM && <p>{t('length', figures)}</p>
        )}
      </div>
    </div>
  );
}
