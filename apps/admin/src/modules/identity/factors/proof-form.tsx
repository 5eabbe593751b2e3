import { Anchor, Stack, Text, TextInput, type TextInputProps } from '@mantine/core';
import type { Proof } from '@postern/contract/factors';
import { IconFingerprint } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { z } from 'zod';
import { Form, useZodForm } from '../../../kit/form.tsx';
import { trpcClient } from '../../../lib/trpc.ts';
import { askDevice, useHasPasskeys } from './passkeys.ts';
import { StepButton } from './step-button.tsx';
import { useTexts } from './texts.ts';

type Kind = Proof['kind'];
type Typed = Exclude<Kind, 'passkey'>;
type Submit = (proof: Proof) => Promise<unknown>;

const schema = z.object({ typed: z.string().min(1) });

const INPUTS: Record<Typed, TextInputProps> = {
  authenticator: { inputMode: 'numeric', autoComplete: 'one-time-code' },
  recoveryCode: { autoComplete: 'off', autoCapitalize: 'none', spellCheck: false },
  password: { type: 'password', autoComplete: 'current-password' },
};

function TypedProof({ kind, onProof }: { kind: Typed; onProof: Submit }): ReactNode {
  const t = useTexts();
  const form = useZodForm(schema, { typed: '' });
  return (
    <Form
      form={form}
      onSubmit={({ typed }) =>
        onProof(kind === 'password' ? { kind, password: typed } : { kind, code: typed })
      }
      submitLabel={t('confirm')}
      wide
      disposable
    >
      <TextInput
        label={t(`label_${kind}`)}
        autoFocus
        data-autofocus
        {...INPUTS[kind]}
        {...form.getInputProps('typed')}
      />
    </Form>
  );
}

/** Asks for the first of `proofs` that this browser can give, and offers the others. */
export function ProofForm({ proofs, onProof }: { proofs: Kind[]; onProof: Submit }): ReactNode {
  const t = useTexts();
  const hasPasskeys = useHasPasskeys();
  const usable = proofs.filter((kind) => kind !== 'passkey' || hasPasskeys);
  const [chosen, choose] = useState<Kind>();
  const kind = chosen ?? usable[0];

  async function givePasskey(): Promise<void> {
    const passkey = await askDevice(await trpcClient.factors.beginConfirm.mutate());
    await onProof({ kind: 'passkey', passkey });
  }

  return (
    <>
      {kind === 'passkey' ? (
        <StepButton data-autofocus leftSection={<IconFingerprint size={16} />} action={givePasskey}>
          {t('use_passkey')}
        </StepButton>
      ) : (
        kind && <TypedProof key={kind} kind={kind} onProof={onProof} />
      )}
      <Stack gap="xs" align="flex-start">
        {usable
          .filter((other) => other !== kind)
          .map((other) => (
            <Anchor key={other} component="button" type="button" onClick={() => choose(other)}>
              {t(`use_${other}`)}
            </Anchor>
          ))}
        {(kind === 'recoveryCode' || !proofs.includes('recoveryCode')) && kind !== 'password' && (
          <Text size="xs" c="dimmed">
            {t('lostAll')}
          </Text>
        )}
      </Stack>
    </>
  );
}
