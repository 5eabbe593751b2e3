import type { Face } from './fonts.ts';

/** Sizes are in points. */
export interface TextStyle {
  face: Face;
  size: number;
  leading: number;
  color: string;
}

export const COLORS = { ink: '#1d2327', muted: '#5b656b', accent: '#1f4e5f', rule: '#d5dadc' } as const;

/** A4, with the text block's edges. */
export const PAGE = { width: 595.28, height: 841.89, left: 72, measure: 451, top: 68, bottom: 764 } as const;

export const STYLES = {
  title: { face: 'serif', size: 27, leading: 32, color: COLORS.ink },
  chapter: { face: 'serif', size: 21, leading: 26, color: COLORS.ink },
  heading: { face: 'serifBold', size: 13, leading: 18, color: COLORS.ink },
  body: { face: 'serif', size: 11, leading: 16, color: COLORS.ink },
  eyebrow: { face: 'sansBold', size: 10, leading: 16, color: COLORS.accent },
  label: { face: 'sans', size: 10, leading: 13, color: COLORS.ink },
  strong: { face: 'sansBold', size: 10, leading: 13, color: COLORS.ink },
  quiet: { face: 'sans', size: 10, leading: 13, color: COLORS.muted },
  small: { face: 'sans', size: 8.5, leading: 10.5, color: COLORS.muted },
} as const satisfies Record<string, TextStyle>;
