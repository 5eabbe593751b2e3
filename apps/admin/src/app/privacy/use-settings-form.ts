import type { PrivacySettings, UpdatePrivacySettingsInput } from '@postern/contract/privacy';
import { type EditFormOptions, useEditForm } from '../../kit/edit-form.ts';
import { toast } from '../../kit/toast.ts';
import { useWorkspace } from '../../lib/session.ts';
import { useCommonTexts } from '../../lib/texts.ts';
import { trpc, trpcClient } from '../../lib/trpc.ts';

/** A form for some of the privacy settings. `inputOf` turns its changed fields into those of the update. */
export function useSettingsForm<Values extends Record<string, unknown>>(
  options: Pick<EditFormOptions<PrivacySettings, Values>, 'schema' | 'saved' | 'valuesOf' | 'labels'>,
  inputOf: (changes: Partial<Values>) => Partial<UpdatePrivacySettingsInput>,
): ReturnType<typeof useEditForm<PrivacySettings, Values>> {
  const common = useCommonTexts();
  const { id: workspaceId } = useWorkspace();
  const update = trpc.privacy.updateSettings.useMutation({ onSuccess: () => toast(common('saved')) });
  return useEditForm({
    ...options,
    save: (changes) => update.mutateAsync({ ...inputOf(changes), version: changes.version, workspaceId }),
    reload: () => trpcClient.privacy.settings.query({ workspaceId }),
    hasIndependentFields: true,
  });
}
