import { Anchor, Button, Text, Title } from '@mantine/core';
import type { NewAuthenticator, SignInStatus } from '@postern/contract/factors';
import { IconDeviceMobile, IconFingerprint } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { StayOpen } from '../../../kit/form.tsx';
import { toastError } from '../../../kit/toast.ts';
import { errorData } from '../../../lib/errors.ts';
import { trpcClient } from '../../../lib/trpc.ts';
import { AppForm } from './app-form.tsx';
import { createPasskey, useHasPasskeys } from './passkeys.ts';
import { ProofForm } from './proof-form.tsx';
import { RecoveryCodes } from './recovery-codes.tsx';
import { StepButton } from './step-button.tsx';
import { useTexts } from './texts.ts';

export type PendingSession = NonNullable<SignInStatus['session']>;

function Heading({ title, lead }: { title: string; lead?: string }): ReactNode {
  return (
    <div>
      <Title order={2}>{title}</Title>
      <Text c="dimmed" style={{ overflowWrap: 'anywhere' }}>
        {lead}
      </Text>
    </div>
  );
}

interface EnrolProps {
  onAdded: (recoveryCodes: string[]) => void;
  onError: (error: unknown) => Promise<never>;
}

function Enrol({ onAdded, onError }: EnrolProps): ReactNode {
  const t = useTexts();
  const hasPasskeys = useHasPasskeys();
  const [app, setApp] = useState<NewAuthenticator>();
  const { beginAuthenticator, addAuthenticator } = trpcClient.factors;
  if (app) {
    return (
      <>
        <Heading title={t('addApp')} />
        <AppForm
          app={app}
          onCode={(input) =>
            addAuthenticator.mutate(input).then((added) => onAdded(added.recoveryCodes), onError)
          }
        />
        <Anchor component="button" type="button" onClick={() => setApp(undefined)}>
          {t('back')}
        </Anchor>
      </>
    );
  }
  return (
    <>
      <Heading title={t('enrolTitle')} lead={t('enrolLead')} />
      {hasPasskeys && (
        <StepButton
          leftSection={<IconFingerprint size={16} />}
          action={() => createPasskey().then(onAdded, onError)}
        >
          {t('addPasskey')}
        </StepButton>
      )}
      <StepButton
        variant={hasPasskeys ? 'default' : 'filled'}
        leftSection={<IconDeviceMobile size={16} />}
        action={() => beginAuthenticator.mutate().then(setApp, onError)}
      >
        {t('addApp')}
      </StepButton>
    </>
  );
}

interface SecondStepProps {
  session: PendingSession;
  onPassed: () => unknown;
  onLeft: () => Promise<void>;
}

/** Asks for the second factor, or has the user add the one that is required. */
export function SecondStep({ session: { email, proofs }, onPassed, onLeft }: SecondStepProps): ReactNode {
  const t = useTexts();
  const [codes, setCodes] = useState<string[]>();

  async function leaveIfEnded(error: unknown): Promise<never> {
    if (errorData(error)?.reason !== 'unauthenticated') throw error;
    toastError(new Error(t('tookTooLong')));
    await onLeft();
    throw new StayOpen();
  }
  function giveUp(): void {
    trpcClient.factors.giveUp
      .mutate()
      .then(onLeft, (error: unknown) => (errorData(error) ? onLeft() : toastError(error)));
  }

  if (codes) {
    return (
      <>
        <Heading title={t('codesTitle')} lead={t('codesLead')} />
        <RecoveryCodes codes={codes} onDone={onPassed} />
      </>
    );
  }
  return (
    <>
      {proofs.length > 0 ? (
        <>
          <Heading title={t('confirmTitle')} lead={email ? t('signingInAs', { email }) : undefined} />
          <ProofForm
            proofs={proofs}
            onProof={(proof) => trpcClient.factors.confirm.mutate({ proof }).then(onPassed, leaveIfEnded)}
          />
        </>
      ) : (
        <Enrol onAdded={setCodes} onError={leaveIfEnded} />
      )}
      <Button variant="subtle" color="gray" onClick={giveUp}>
        {t('startOver')}
      </Button>
    </>
  );
}
