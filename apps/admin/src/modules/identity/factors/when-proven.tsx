import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Dialog, openDialog, useCloseDialog } from '../../../kit/dialog.tsx';
import { Loaded } from '../../../kit/states.tsx';
import { toastError } from '../../../kit/toast.ts';
import { errorData } from '../../../lib/errors.ts';
import { useMe } from '../../../lib/session.ts';
import { NO_REFRESH, recoverFrom, refresh, trpc } from '../../../lib/trpc.ts';
import { FirebaseSignIn } from '../firebase/firebase-sign-in.tsx';
import { SsoSignIn } from '../sso/sso-sign-in.tsx';
import { ProofForm } from './proof-form.tsx';
import { useTexts } from './texts.ts';

type Change = () => Promise<unknown>;

async function run(change: Change): Promise<void> {
  try {
    await change();
  } catch (error) {
    recoverFrom(error);
    throw error;
  }
  await refresh();
}

function ProofDialog({ change }: { change: Change }): ReactNode {
  const t = useTexts();
  const close = useCloseDialog();
  const email = useMe().email ?? undefined;
  const confirm = trpc.factors.confirm.useMutation(NO_REFRESH);
  const goOn = (): Promise<void> => run(change).catch(toastError).then(close);
  return (
    <Dialog title={t('confirmTitle')} description={t('confirmLead')} size={420}>
      <Loaded query={trpc.factors.status.useQuery()}>
        {({ session }) => (
          <>
            {session?.proofs.length ? (
              <ProofForm
                proofs={session.proofs}
                onProof={(proof) => confirm.mutateAsync({ proof }).then(goOn)}
              />
            ) : (
              <Text>{t('confirmElsewhere')}</Text>
            )}
            {(session?.proofs ?? []).every((kind) => kind === 'password') && (
              <>
                <SsoSignIn afresh email={email} onSignedIn={goOn} />
                <FirebaseSignIn fixedEmail={email} onSignedIn={goOn} />
              </>
            )}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

/** Makes the change. If the server first wants to know that it is still the user, asks them and makes it then. */
export function whenProven(change: Change): Promise<void> {
  return run(change).catch((error: unknown) => {
    if (errorData(error)?.reason !== 'confirmation_required') throw error;
    openDialog(<ProofDialog change={change} />);
  });
}
