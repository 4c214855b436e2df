import { useEffect, useState, type ReactElement, type ReactNode, type RefObject } from 'react';
import styles from './section-bar.module.css';
import { BOARD_SECTIONS, SECTION_TITLES, type BoardSectionKey } from './section-keys';

const SHORT_TITLES = { ...SECTION_TITLES, palette: 'Color', fonts: 'Type', people: 'People', applications: 'In use' };
/** A section is the one being read once its top is this near the top of the window, which is just under the bar. */
const READING_LINE = 200;

type Root = RefObject<HTMLElement | null>;

const findSection = (root: Root, section: BoardSectionKey): HTMLElement | null | undefined =>
  root.current?.querySelector<HTMLElement>(`[data-section="${section}"]`);

/** The section being read, or null on the cover. */
function useCurrentSection(root: Root): BoardSectionKey | null {
  const [current, setCurrent] = useState<BoardSectionKey | null>(null);
  useEffect(() => {
    const isPassed = (section: BoardSectionKey): boolean =>
      (findSection(root, section)?.getBoundingClientRect().top ?? Infinity) < READING_LINE;
    const follow = (): void => setCurrent(BOARD_SECTIONS.findLast(isPassed) ?? null);
    window.addEventListener('scroll', follow, { passive: true });
    return () => window.removeEventListener('scroll', follow);
  }, [root]);
  return current;
}

/** Stays in view above a board, with the way to each section: a row where there is room, and else a list to pick from. */
export function SectionBar({ root, children }: { root: Root; children?: ReactNode }): ReactElement {
  const current = useCurrentSection(root);

  function goTo(section: BoardSectionKey): void {
    const target = findSection(root, section);
    target?.querySelector('h2')?.focus({ preventScroll: true });
    target?.scrollIntoView({ behavior: matchMedia('(prefers-reduced-motion)').matches ? 'instant' : 'smooth' });
  }

  /** The list keeps the focus, so that arrow keys go on through it. */
  function pick(value: string): void {
    const section = BOARD_SECTIONS.find((key) => key === value);
    (section ? findSection(root, section) : root.current)?.scrollIntoView({ behavior: 'instant' });
  }

  return (
    <div className={styles.bar}>
      <nav aria-label="Sections of the board">
        {BOARD_SECTIONS.map((section) => (
          <button key={section} type="button" aria-current={section === current} onClick={() => goTo(section)}>
            {SHORT_TITLES[section]}
          </button>
        ))}
        <select aria-label="Go to section" value={current ?? ''} onChange={(event) => pick(event.currentTarget.value)}>
          <option value="">{current ? 'Cover' : 'Go to a section…'}</option>
          {BOARD_SECTIONS.map((section, index) => (
            <option key={section} value={section}>
              {index + 1}. {SECTION_TITLES[section]}
            </option>
          ))}
        </select>
      </nav>
      {children}
    </div>
  );
}
