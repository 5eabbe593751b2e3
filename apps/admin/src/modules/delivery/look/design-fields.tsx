import { ColorInput, Group, Radio, SimpleGrid, Stack, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { readableColour } from '@postern/contract/colour';
import { cover, type Look, look, MAX_SIGNATURE_BYTES, typeface } from '@postern/contract/look';
import type { ReactNode } from 'react';
import { LogoField } from './logo-field.tsx';
import { PictureField } from './picture-field.tsx';
import { useTexts } from './texts.ts';

const SIGNATURE_LIMITS = { width: 600, height: 200, maxBytes: MAX_SIGNATURE_BYTES };

interface Props {
  workspaceId: string;
  form: UseFormReturnType<Look>;
}

function ColourField({ form }: Pick<Props, 'form'>): ReactNode {
  const t = useTexts();
  const colour = form.values.colour.toLowerCase();
  const shade = look.shape.colour.safeParse(colour).success ? readableColour(colour) : colour;
  return (
    <ColorInput
      label={t('colour')}
      description={shade === colour ? t('colourHint') : t('colourDarkened', { shade })}
      withEyeDropper={false}
      fixOnBlur={false}
      styles={{ wrapper: { maxWidth: '12rem' } }}
      {...form.getInputProps('colour')}
      error={form.errors.colour && t('colourInvalid')}
      // Style guides often give the code without its hash.
      onChange={(typed) =>
        form.setFieldValue(
          'colour',
          typed
            .trim()
            .toLowerCase()
            .replace(/^(?=[\da-f]{6}$)/, '#'),
        )
      }
    />
  );
}

export function DesignFields({ workspaceId, form }: Props): ReactNode {
  const t = useTexts();
  const { signatureImage } = form.values;
  return (
    <Stack>
      <LogoField workspaceId={workspaceId} />
      <ColourField form={form} />
      <Radio.Group label={t('typeface')} {...form.getInputProps('typeface')}>
        <Group mt={6}>
          {typeface.options.map((value) => (
            <Radio key={value} value={value} label={t(`typeface.${value}`)} />
          ))}
        </Group>
      </Radio.Group>
      <Radio.Group label={t('cover')} {...form.getInputProps('cover')}>
        <Group mt={6}>
          {cover.options.map((value) => (
            <Radio key={value} value={value} label={t(`cover.${value}`)} />
          ))}
        </Group>
      </Radio.Group>
      <TextInput label={t('footer')} description={t('footerHint')} {...form.getInputProps('footer')} />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput label={t('signerName')} {...form.getInputProps('signerName')} />
        <TextInput label={t('signerRole')} {...form.getInputProps('signerRole')} />
      </SimpleGrid>
      <PictureField
        kind="signatureImage"
        picture={signatureImage && `data:image/png;base64,${signatureImage}`}
        limits={SIGNATURE_LIMITS}
        onChoose={(base64) => form.setFieldValue('signatureImage', base64)}
        onRemove={() => form.setFieldValue('signatureImage', null)}
      />
    </Stack>
  );
}
