import { type CSSVariablesResolver, createTheme, type MantineThemeOverride } from '@mantine/core';

const FONT = '"Inter Variable", system-ui, sans-serif';
const HINT_BELOW = { inputWrapperOrder: ['label', 'input', 'description', 'error'] };

export const theme: MantineThemeOverride = createTheme({
  fontFamily: FONT,
  black: '#1c1f2b',
  primaryColor: 'brand',
  primaryShade: 7,
  // biome-ignore format: a palette reads best on one line
  colors: {
    brand: ['#f3f4fd', '#e7e9fb', '#cdd1f5', '#adb3ed', '#8d95e4', '#727bdb', '#5b65d2', '#4a53c4', '#3d45a9', '#333a8c'],
    gray: ['#f8f8fa', '#f1f1f4', '#e8e8ed', '#e0e1e7', '#d0d2da', '#a4a7b4', '#626676', '#4b4f5e', '#343744', '#1c1f2b'],
    red: ['#fef3f2', '#fee4e2', '#fecdca', '#fda29b', '#f97066', '#f04438', '#d92d20', '#c0261b', '#a51f16', '#871b13'],
  },
  defaultRadius: 6,
  cursorType: 'pointer',
  respectReducedMotion: true,
  fontSizes: { xs: '0.78125rem', sm: '0.875rem', md: '0.875rem', lg: '1rem', xl: '1.125rem' },
  headings: {
    fontFamily: FONT,
    fontWeight: '600',
    sizes: {
      h1: { fontSize: '1.375rem', lineHeight: '1.3' },
      h2: { fontSize: '0.96875rem', lineHeight: '1.4' },
      h3: { fontSize: '0.875rem', lineHeight: '1.4' },
    },
  },
  components: {
    ActionIcon: { defaultProps: { variant: 'subtle', color: 'gray' } },
    Menu: { defaultProps: { position: 'bottom-end', shadow: 'md', withInitialFocusPlaceholder: false } },
    Tooltip: {
      defaultProps: { openDelay: 400, fz: 'xs', events: { hover: true, focus: true, touch: false } },
    },
    TextInput: { defaultProps: HINT_BELOW },
    Textarea: { defaultProps: HINT_BELOW },
    PasswordInput: { defaultProps: HINT_BELOW },
    NativeSelect: { defaultProps: HINT_BELOW },
    Select: { defaultProps: HINT_BELOW },
  },
});

/** Mantine's own placeholder and error colours are too pale for WCAG AA. */
export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: { '--mantine-color-placeholder': '#717585', '--mantine-color-error': 'var(--mantine-color-red-7)' },
  dark: {},
});
