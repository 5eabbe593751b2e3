import { Activity, type ReactNode, useState } from 'react';
import { FailurePage } from '../../components/failure-page.tsx';
import { LoadingPage } from '../../components/loading-page.tsx';
import { Page } from '../../components/page.tsx';
import { trpc } from '../../lib/api.ts';
import { failureOf } from '../../lib/failure.ts';
import { Home } from './home.tsx';
import { PreviewView } from './preview-view.tsx';
import { ReceiptView } from './receipt-view.tsx';
import { useTexts } from './texts.ts';
import type { Previewed, Receipt } from './types.ts';
import { useBackCloses } from './use-back-closes.ts';

export function SignedIn({ token, onSignedOut }: { token: string; onSignedOut(): void }): ReactNode {
  const t = useTexts();
  const [previewed, setPreviewed] = useState<Previewed>();
  const [receipt, setReceipt] = useState<Receipt>();
  // A purchase may consume the session, after which asking again would end it on screen too.
  const me = trpc.customer.me.useQuery(undefined, { enabled: !previewed && !receipt });
  const logout = trpc.customer.logout.useMutation({ onSettled: onSignedOut });
  const customer = me.data;
  const utils = trpc.useUtils();

  function leave(): void {
    if (receipt?.sessionConsumed) return void logout.mutate();
    setPreviewed(undefined);
    setReceipt(undefined);
  }

  function show(shown?: Previewed): void {
    if (shown)
      utils.customer.me.setData(undefined, (old) => old && { ...old, balance: shown.preview.balance });
    setPreviewed(shown);
  }

  const isAway = Boolean(previewed || receipt);
  useBackCloses(isAway, leave);
  if (!customer)
    return me.error ? <FailurePage failure={failureOf(me.error)} onRetry={me.refetch} /> : <LoadingPage />;

  return (
    <Page
      title={t('portal')}
      senderName={customer.workspace.name}
      logoUrl={customer.logo}
      look={customer.look}
      workspaceId={customer.workspace.id}
    >
      {receipt && <ReceiptView token={token} receipt={receipt} onLeave={leave} />}
      {previewed && !receipt && (
        <PreviewView
          {...previewed}
          customer={customer}
          onChange={show}
          onBought={setReceipt}
          onRefresh={me.refetch}
        />
      )}
      {/* Hidden, it keeps what was chosen and asks the server nothing. */}
      <Activity mode={isAway ? 'hidden' : 'visible'}>
        <Home token={token} customer={customer} onPreviewed={show} onSignOut={() => logout.mutate()} />
      </Activity>
    </Page>
  );
}
