import { useAuth } from '@brandwright/auth';
import type { Brand } from '@brandwright/contracts';
import { findProblems, SECTIONS, visibleSlides, type Answers, type Slide } from '@brandwright/questionnaire';
import { clsx, Menu } from '@brandwright/ui';
import type { ReactElement } from 'react';
import layout from '../slide/flow.module.css';
import styles from './section-progress.module.css';

interface SectionProgressProps {
  answers: Answers;
  slide: Slide;
  brand: Brand | null;
  onJump: (slide: string) => void;
}

const isQuestion = ({ kind }: Slide): boolean => kind !== 'explain' && kind !== 'finalize';

/** Each section with what it still needs. A section that is under way opens at its first open question. */
function SectionItems({ answers, onJump }: Pick<SectionProgressProps, 'answers' | 'onJump'>): ReactElement[] {
  const open = findProblems(answers).map((problem) => problem.slide);
  return SECTIONS.map(({ key, title, slides }, index) => {
    const left = slides.filter((slide) => open.includes(slide.key));
    const isUnderWay = slides.some((slide) => isQuestion(slide) && !slide.optional && !open.includes(slide.key));
    const target = (isUnderWay && left[0]) || slides[0];
    const state = left.length > 0 ? `${left.length} to answer` : 'Done';
    return (
      <Menu.Item
        key={key}
        leftSection={<span className={styles.number}>{index + 1}</span>}
        rightSection={
          slides.some(isQuestion) && (
            <span className={styles.state} data-done={left.length === 0}>
              {state}
            </span>
          )
        }
        onClick={() => target && onJump(target.key)}
      >
        {title}
      </Menu.Item>
    );
  });
}

export function SectionProgress({ answers, slide, brand, onJump }: SectionProgressProps): ReactElement {
  const { firm } = useAuth();
  const visible = visibleSlides(answers);
  const reached = visible.slice(0, visible.indexOf(slide) + 1);
  const current = SECTIONS.findIndex((section) => section.slides.includes(slide));
  const questions = visible.filter((one) => isQuestion(one) && SECTIONS[current]?.slides.includes(one));
  const countIn = (slides: readonly Slide[], among: Slide[]): number =>
    slides.filter((one) => among.includes(one)).length;

  return (
    <div className={clsx(layout.column, styles.progress)}>
      <div
        className={styles.segments}
        role="progressbar"
        aria-label="Questionnaire progress"
        aria-valuemin={1}
        aria-valuemax={visible.length}
        aria-valuenow={reached.length}
        aria-valuetext={`Slide ${reached.length} of ${visible.length}`}
      >
        {SECTIONS.map(({ key, slides }) => (
          <div key={key} className={styles.segment}>
            <span style={{ scale: `${countIn(slides, reached) / countIn(slides, visible)} 1` }} />
          </div>
        ))}
      </div>
      <div className={styles.position}>
        <Menu position="bottom-start" width={330}>
          <Menu.Target>
            <button type="button" className={styles.sections} title="Go to another section">
              {SECTIONS[current]?.title}
            </button>
          </Menu.Target>
          <Menu.Dropdown>
            <SectionItems answers={answers} onJump={onJump} />
          </Menu.Dropdown>
        </Menu>
        {brand && brand.org_id !== firm?.id && <span className={styles.firm}>Answering for {brand.org_name}</span>}
        <span>
          {isQuestion(slide)
            ? `Question ${questions.indexOf(slide) + 1} of ${questions.length}`
            : `Section ${current + 1} of ${SECTIONS.length}`}
        </span>
      </div>
    </div>
  );
}
