import { useRef, type ReactElement, type ReactNode } from 'react';
import type { SectionContent } from '../brand/brand-content';
import { BrandScope } from '../brand/brand-scope';
import { BoardCover } from './board-cover';
import { BoardSection } from './board-section';
import styles from './board-view.module.css';
import { SectionBar } from './section-bar';
import { BOARD_SECTIONS, type BoardSectionKey } from './section-keys';

export interface BoardViewProps extends SectionContent {
  /** Controls that stay in view, beside the way to each section. */
  tools?: ReactNode;
  /** Controls to put beside a section's heading, such as a shuffle or a comment. */
  renderSectionActions?: (section: BoardSectionKey) => ReactNode;
  /** What stands between a section's heading and its sheet. */
  renderSectionPanel?: (section: BoardSectionKey) => ReactNode;
}

/** A whole brand, laid out as a designer's presentation. It adapts to the width of its parent. */
export function BoardView({
  tools,
  renderSectionActions,
  renderSectionPanel,
  ...content
}: BoardViewProps): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  return (
    <div ref={root} className={styles.board}>
      <SectionBar root={root}>{tools}</SectionBar>
      <div className={styles.sections}>
        <div>
          <BrandScope styleguide={content.styleguide} className={styles.sheet}>
            <BoardCover {...content} />
          </BrandScope>
          <p className={styles.rationale}>{content.styleguide.rationale}</p>
        </div>
        {BOARD_SECTIONS.map((section) => (
          <BoardSection key={section} section={section} actions={renderSectionActions?.(section)} {...content}>
            {renderSectionPanel?.(section)}
          </BoardSection>
        ))}
      </div>
    </div>
  );
}
