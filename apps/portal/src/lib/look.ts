import { readableColour } from '@postern/contract/colour';
import type { PortalLook } from '@postern/contract/look';
import { useLayoutEffect } from 'react';

/** Sets the firm's colour and typeface on the root, so that dialogs get them too. */
export function useLook(look: PortalLook | null | undefined): void {
  const { colour, typeface } = look ?? {};
  useLayoutEffect(() => {
    if (!colour) return;
    const { style, dataset } = document.documentElement;
    style.setProperty('--accent', readableColour(colour));
    dataset.typeface = typeface;
    return () => {
      style.removeProperty('--accent');
      delete dataset.typeface;
    };
  }, [colour, typeface]);
}
