import {
  createTheme,
  defaultVariantColorsResolver,
  type CSSVariablesResolver,
  type VariantColorsResolver,
} from '@mantine/core';
import classes from './theme.module.css';

/** On a dark page a filled control is a pale tint with ink on it, which passes AA in every colour. */
const resolveVariant: VariantColorsResolver = (input) => {
  const colors = defaultVariantColorsResolver(input);
  return input.variant === 'filled' ? { ...colors, color: 'var(--bw-on-accent)' } : colors;
};

export const theme = createTheme({
  colors: {
    dark: [
      '#f1ede4',
      '#cfccc5',
      '#a3a5a8',
      '#8b8f96',
      '#2e333b',
      '#23272e',
      '#191c22',
      '#121419',
      '#0c0e11',
      '#07080a',
    ],
    brass: [
      '#fbf5e8',
      '#f4e8cd',
      '#edd9b0',
      '#e6cb97',
      '#dcbb7c',
      '#cda65f',
      '#b08a45',
      '#896a32',
      '#5f4922',
      '#3b2d15',
    ],
  },
  primaryColor: 'brass',
  primaryShade: 4,
  autoContrast: true,
  variantColorResolver: resolveVariant,
  black: '#16130c',
  fontFamily: 'var(--bw-font-body)',
  fontSizes: { xs: '0.8125rem', sm: '0.875rem', md: '1rem', lg: '1.125rem', xl: '1.3125rem' },
  headings: {
    fontFamily: 'var(--bw-font-display)',
    fontWeight: '400',
    textWrap: 'balance',
    sizes: {
      h1: { fontSize: 'clamp(2rem, 1.5rem + 2vw, 2.875rem)', lineHeight: '1.1' },
      h2: { fontSize: 'clamp(1.5rem, 1.3rem + 0.9vw, 1.875rem)', lineHeight: '1.2' },
      h3: { fontSize: '1.375rem', lineHeight: '1.25' },
      h4: { fontSize: '1.1875rem', lineHeight: '1.3' },
    },
  },
  radius: { xs: '4px', sm: '6px', md: '10px', lg: '16px', xl: '28px' },
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  components: {
    Anchor: { defaultProps: { underline: 'always' }, classNames: { root: classes.anchor } },
    Avatar: { classNames: { placeholder: classes.avatar } },
    Badge: { defaultProps: { variant: 'light' }, classNames: { root: classes.badge } },
    Button: { classNames: { root: classes.button } },
    Card: { defaultProps: { withBorder: true, radius: 'lg', padding: 'xl' }, classNames: { root: classes.card } },
    Input: { classNames: { input: classes.input } },
    InputWrapper: {
      defaultProps: { inputWrapperOrder: ['label', 'input', 'description', 'error'] },
      classNames: { label: classes.label, description: classes.note, error: classes.note },
    },
    Menu: { defaultProps: { shadow: 'xl', withInitialFocusPlaceholder: false } },
    Modal: {
      defaultProps: {
        centered: true,
        radius: 'lg',
        padding: 'xl',
        overlayProps: { backgroundOpacity: 0.7, blur: 6 },
        closeButtonProps: { 'aria-label': 'Close' },
      },
      classNames: { content: classes.modal, title: classes.modalTitle },
    },
    NativeSelect: { defaultProps: { size: 'md' }, classNames: { section: classes.chevron } },
    PasswordInput: {
      defaultProps: {
        size: 'md',
        visibilityToggleButtonProps: { 'aria-label': 'Show or hide what you typed', tabIndex: 0 },
      },
    },
    Table: {
      defaultProps: { verticalSpacing: 'sm', horizontalSpacing: 'md' },
      classNames: { th: classes.columnHeading },
    },
    // By default a hidden tab's effects are stopped, and with them its declaration of unsaved work.
    Tabs: { defaultProps: { keepMountedMode: 'display-none' } },
    Textarea: { defaultProps: { size: 'md', rows: 4 } },
    TextInput: { defaultProps: { size: 'md' } },
    Tooltip: { defaultProps: { withArrow: true, events: { hover: true, focus: true, touch: true } } },
  },
});

export const resolveVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {},
  dark: {
    '--mantine-color-error': 'var(--bw-danger)',
    '--mantine-color-anchor': 'var(--bw-accent)',
    '--mantine-color-brass-filled-hover': 'var(--bw-accent-strong)',
  },
});
