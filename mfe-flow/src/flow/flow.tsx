import type { Brand } from '@brandwright/contracts';
import { findProblems, findSlide } from '@brandwright/questionnaire';
import { usePublishFlow } from '@brandwright/remote-sdk';
import { clsx, leave, usePageTitle } from '@brandwright/ui';
import { useCallback, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import type { AnswerStore } from '../autosave/answer-store';
import { SaveWarning } from '../autosave/save-warning';
import { useAnswerState } from '../autosave/use-brand-answers';
import { useSaveOnLeave } from '../autosave/use-save-on-leave';
import { Prefill, ShortWay } from '../prefill/parts';
import { CornerPreview } from '../preview/corner-preview';
import styles from '../slide/flow.module.css';
import { DEMO, FIRST_SLIDE, SUMMARY_SLIDE } from '../slide/landmarks';
import type { AnswerProps } from '../slide/question-props';
import { useFinalView } from '../slide/use-final-view';
import { useNoClickThrough } from '../slide/use-no-click-through';
import { usePrefillView } from '../slide/use-prefill-view';
import { Colleagues, Finalize, UndoRestart, usePreloadedParts } from './parts';
import { SectionProgress } from './section-progress';
import { SlideForm } from './slide-form';
import { useNeighbor } from './use-neighbor';
import { useSlideHistory, visitedSlide } from './use-slide-history';

interface FlowProps {
  /** Null in the demo. */
  brand: Brand | null;
  store: AnswerStore;
  /** Shown above the slides. */
  banner?: ReactNode;
  /** It is no demo, though it may have no brand yet. */
  isUnstarted?: boolean;
}

export function Flow({ brand, store, banner, isUnstarted }: FlowProps): ReactElement {
  const brandId = brand?.id ?? null;
  const flowName = brandId ?? DEMO;
  const { answers, slide: slideKey, unsaved, saving, failure, round, restartElsewhere } = useAnswerState(store);
  const slide = findSlide(answers, slideKey);
  const [cameFromSummary, setCameFromSummary] = useState(false);
  const [wanted, setView] = useFinalView();
  const mayShowBoards = slide.kind === 'finalize' && findProblems(answers).length === 0;
  const view = mayShowBoards ? wanted : 'summary';
  const [wantsPrefill, showPrefill] = usePrefillView();
  const isPrefilling = wantsPrefill && brandId !== null;
  const neighbor = useNeighbor(answers, slide);
  // The facts come before the first boards, and after that only when asked for.
  const [hasSeenFacts, setHasSeenFacts] = useState(brand?.has_boards ?? false);
  if (view !== 'summary' && !hasSeenFacts) setHasSeenFacts(true);
  if (hasSeenFacts && Object.keys(answers).length === 0) setHasSeenFacts(false);
  // “View Brand Options” leads to the boards, but a reload stays on the summary.
  const [opensOnBoards] = useState(() => brand?.has_boards && mayShowBoards && !unsaved && !visitedSlide(flowName));

  function show(key: string): void {
    if (key === SUMMARY_SLIDE) setCameFromSummary(false);
    store.goTo(key);
  }

  function goTo(key: string): void {
    leave(() => {
      setView('summary', false);
      show(key);
    });
  }

  useEffect(() => {
    if (opensOnBoards && view === 'summary') setView('boards', true);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- Only on arrival.
  }, []);
  usePageTitle(brand || isUnstarted ? 'Build Your Brand' : 'Demo');
  const isUp = usePreloadedParts();
  useSaveOnLeave(store);
  useNoClickThrough(`${slide.key} ${view} ${isPrefilling}`);
  useSlideHistory(flowName, slideKey, show);
  usePublishFlow({
    saving: brand !== null && saving && !failure,
    quickToEnd: cameFromSummary,
    canRestart: slide.key !== FIRST_SLIDE,
    onBackToSummary: () => goTo(SUMMARY_SLIDE),
    onRestart: () => {
      setCameFromSummary(false);
      setView('summary');
      store.restart();
    },
  });

  const update = useCallback<AnswerProps['update']>((change) => store.update(change, round), [store, round]);
  const shared = { brandId, slide, answers, update };
  const move = (offset: number): void => goTo(neighbor(offset));

  return (
    <div className={styles.flow} data-wide={view === 'boards' || undefined}>
      {banner}
      {!isPrefilling && <SectionProgress answers={answers} slide={slide} brand={brand} onJump={goTo} />}
      {!isPrefilling && 'short_way' in answers && view === 'summary' && <ShortWay {...shared} />}
      <div className={clsx(styles.column, styles.warning)}>
        {failure && <SaveWarning failure={failure} store={store} />}
        {brand && isUp && <Colleagues store={store} />}
      </div>
      {brand && isUp && (slide.key === FIRST_SLIDE || restartElsewhere) && (
        <UndoRestart brandId={brand.id} store={store} />
      )}
      <div key={slide.key} className={styles.slide} data-slide={slide.key}>
        {isPrefilling ? (
          <Prefill
            {...shared}
            brandId={brandId}
            onClose={(key) => {
              showPrefill(false);
              if (key) show(key);
            }}
          />
        ) : slide.kind === 'finalize' ? (
          <Finalize
            {...shared}
            save={store.flush}
            view={view}
            hasSeenFacts={hasSeenFacts}
            onView={setView}
            onBack={() => move(-1)}
            onEdit={(key) => {
              setCameFromSummary(true);
              goTo(key);
            }}
          />
        ) : (
          <SlideForm {...shared} onNext={() => move(1)} onBack={slide.key === FIRST_SLIDE ? null : () => move(-1)} />
        )}
      </div>
      {slide.kind !== 'firm_name' && view === 'summary' && <CornerPreview brandId={brandId} answers={answers} />}
    </div>
  );
}
