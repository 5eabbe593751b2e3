import { Box, Button, Group, SegmentedControl, Stack, Text, Textarea, Title } from '@mantine/core';
import { MAX_NOTEPAD_LENGTH } from '@postern/contract/day';
import type { Plan } from '@postern/contract/plan';
import type { ReactNode } from 'react';
import { type Autosave, type AutosaveState, contentOf, joinLines } from '../ratings/autosave.ts';
import { EditProblem } from '../ratings/edit-problem.tsx';
import { NOTEPAD } from '../ratings/kept-sheets.ts';
import { useTexts as useRatingTexts } from '../ratings/texts.ts';
import classes from './day.module.css';
import { useTexts } from './texts.ts';

export type NotepadMode = 'write' | 'file';

interface NotepadProps {
  mode: NotepadMode;
  onMode: (mode: NotepadMode) => void;
  name: string;
  plan: Plan;
  cells: Plan['cells'];
  state: AutosaveState;
  autosave: Autosave;
  isOpen: boolean;
}

/** A line is filed under a competency for as long as it stands in that competency's evidence. */
function Filing({ plan, cells, state, autosave }: NotepadProps): ReactNode {
  const t = useTexts();
  const lines = contentOf(state, NOTEPAD).evidence.split('\n');
  const notes = [...new Set(lines.map((line) => line.trim()))].filter(Boolean);
  return (
    <Stack gap="sm">
      <Text c="dimmed">{t(notes.length > 0 ? 'fileHint' : 'nothingToFile')}</Text>
      {notes.map((note) => (
        <Box key={note} role="group" aria-label={note} className={classes.note}>
          <Text mb={6}>{note}</Text>
          <Group gap={6}>
            {cells.map(({ id, competencyId }) => {
              const { evidence } = contentOf(state, id);
              const others = evidence.split('\n').filter((line) => line.trim() !== note);
              const isFiled = others.join('\n') !== evidence;
              return (
                <Button
                  key={id}
                  size="xs"
                  radius="xl"
                  variant={isFiled ? 'filled' : 'default'}
                  aria-pressed={isFiled}
                  onClick={() =>
                    autosave.change(id, { evidence: isFiled ? others.join('\n') : joinLines(evidence, note) })
                  }
                >
                  {plan.competencies.find((competency) => competency.id === competencyId)?.name}
                </Button>
              );
            })}
          </Group>
        </Box>
      ))}
    </Stack>
  );
}

export function Notepad(props: NotepadProps): ReactNode {
  const { name, state, autosave, isOpen, mode, onMode } = props;
  const t = useTexts();
  const ratings = useRatingTexts();
  return (
    <Stack component="section" aria-label={t('notepad')} gap="xs" className={classes.notepad}>
      <Group justify="space-between" gap="xs">
        <Title order={2}>{t('notepad')}</Title>
        {isOpen && (
          <SegmentedControl
            value={mode}
            onChange={onMode}
            data={[
              { value: 'write', label: t('write') },
              { value: 'file', label: t('file') },
            ]}
          />
        )}
      </Group>
      {isOpen && mode === 'file' ? (
        <Filing {...props} />
      ) : (
        <Textarea
          aria-label={t('notesOn', { name })}
          description={state.saved[NOTEPAD]?.isWithheld && ratings('withheld')}
          placeholder={isOpen ? t('notepadHint') : undefined}
          autosize
          minRows={8}
          maxLength={MAX_NOTEPAD_LENGTH}
          readOnly={!isOpen}
          value={contentOf(state, NOTEPAD).evidence}
          onChange={(event) => autosave.change(NOTEPAD, { evidence: event.currentTarget.value })}
        />
      )}
      <EditProblem cellId={NOTEPAD} edit={state.edits[NOTEPAD]} autosave={autosave} />
    </Stack>
  );
}
