import { Box, Switch } from '@mantine/core';
import { dossierModule, type SavedShopSettings, shopSettings } from '@postern/contract/shop';
import type { ReactNode } from 'react';
import { useEditForm } from '../../../kit/edit-form.ts';
import { Form } from '../../../kit/form.tsx';
import { NumberField } from '../../../kit/number-field.tsx';
import { Section } from '../../../kit/page.tsx';
import { Loaded } from '../../../kit/states.tsx';
import { toast } from '../../../kit/toast.ts';
import { useWorkspace } from '../../../lib/session.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc, trpcClient } from '../../../lib/trpc.ts';
import { useShopTexts } from './shop-texts.ts';

function PricesForm({
  workspaceId,
  settings,
}: {
  workspaceId: string;
  settings: SavedShopSettings;
}): ReactNode {
  const t = useShopTexts();
  const common = useCommonTexts();
  const update = trpc.shop.updateSettings.useMutation({ onSuccess: () => toast(common('saved')) });
  const edit = useEditForm({
    schema: shopSettings,
    saved: settings,
    valuesOf: (saved) => shopSettings.parse(saved),
    labels: {
      overviewPrice: t('overview'),
      comparisonPrice: t('comparison'),
      individualPrice: t('individual'),
      sessionBuysOnce: t('buysOnce'),
    },
    hasIndependentFields: true,
    save: (changes) => update.mutateAsync({ ...changes, workspaceId }),
    reload: () => trpcClient.shop.settings.query({ workspaceId }),
  });
  const { form } = edit;
  return (
    <Form {...edit}>
      {dossierModule.options.map((module) => (
        <NumberField key={module} label={t(module)} maw={200} {...form.getInputProps(`${module}Price`)} />
      ))}
      <Switch
        label={t('buysOnce')}
        description={t('buysOnceHint')}
        {...form.getInputProps('sessionBuysOnce', { type: 'checkbox' })}
      />
    </Form>
  );
}

export function PricesTab(): ReactNode {
  const t = useShopTexts();
  const { id: workspaceId } = useWorkspace();
  return (
    <Box maw={480}>
      <Section title={t('prices')} description={t('pricesBody')}>
        <Loaded query={trpc.shop.settings.useQuery({ workspaceId }, { gcTime: 0 })}>
          {(settings) => <PricesForm workspaceId={workspaceId} settings={settings} />}
        </Loaded>
      </Section>
    </Box>
  );
}
