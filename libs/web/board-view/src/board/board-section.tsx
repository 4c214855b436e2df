import { useId, type ComponentType, type ReactElement, type ReactNode } from 'react';
import type { SectionContent } from '../brand/brand-content';
import { BrandScope } from '../brand/brand-scope';
import { ApplicationsSection } from '../sections/applications-section';
import { ButtonsSection, IconsSection, PatternSection } from '../sections/element-sections';
import { FontsSection } from '../sections/fonts-section';
import { ImagesSection } from '../sections/images-section';
import { LogoSection } from '../sections/logo-section';
import { MessagingSection } from '../sections/messaging-section';
import { PaletteSection } from '../sections/palette-section';
import { PeopleSection } from '../sections/people-section';
import styles from './board-view.module.css';
import { BOARD_SECTIONS, SECTION_TITLES, type BoardSectionKey } from './section-keys';

interface SectionDefinition {
  Body: ComponentType<SectionContent>;
  /** A few words beside the heading. */
  note?: (content: SectionContent) => string | undefined;
}

const DEFINITIONS: Record<BoardSectionKey, SectionDefinition> = {
  logo: { Body: LogoSection, note: ({ styleguide }) => styleguide.logos[0]?.label },
  palette: { Body: PaletteSection, note: ({ styleguide }) => styleguide.paletteName },
  fonts: {
    Body: FontsSection,
    note: ({ styleguide: { fonts } }) => fonts.pairing,
  },
  messaging: {
    Body: MessagingSection,
    note: ({ messaging }) => (messaging.source === 'model' ? 'Drafted with AI' : 'Drafted without AI'),
  },
  images: { Body: ImagesSection },
  icons: { Body: IconsSection },
  pattern: {
    Body: PatternSection,
    note: ({ styleguide }) => [...new Set(styleguide.patterns.map(({ name }) => name))].join(' · '),
  },
  buttons: { Body: ButtonsSection, note: ({ styleguide }) => styleguide.buttonStyle.name },
  people: { Body: PeopleSection },
  applications: { Body: ApplicationsSection },
};

export interface BoardSectionProps extends SectionContent {
  section: BoardSectionKey;
  /** Controls beside the heading. They stand on the application's ground, not the brand's. */
  actions?: ReactNode;
  /** Between the heading and the sheet, such as a comment. */
  children?: ReactNode;
}

/** One titled section of a board. It can be shown alone. */
export function BoardSection({ section, actions, children, ...content }: BoardSectionProps): ReactElement {
  const headingId = useId();
  const { Body, note } = DEFINITIONS[section];
  return (
    <section className={styles.section} data-section={section} aria-labelledby={headingId}>
      <header className={styles.header}>
        <span aria-hidden>{String(BOARD_SECTIONS.indexOf(section) + 1).padStart(2, '0')}</span>
        <h2 id={headingId} tabIndex={-1}>
          {SECTION_TITLES[section]}
        </h2>
        <p>{note?.(content)}</p>
        {actions && <div className={styles.actions}>{actions}</div>}
      </header>
      {children}
      <BrandScope styleguide={content.styleguide} className={styles.sheet}>
        <Body {...content} />
      </BrandScope>
    </section>
  );
}
