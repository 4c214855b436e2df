import { toRoster } from '@brandwright/firm-forms';
import {
  readFile,
  readSelection,
  SECTIONS,
  summarizeAnswers,
  type Answers,
  type Problem,
  type Slide,
  type SummarizedAnswer,
} from '@brandwright/questionnaire';
import { openModal } from '@brandwright/remote-sdk';
import { Button, Title } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { useTeam } from '../people/use-team';
import { PICTURES } from '../pictures/pictures';
import type { AnswerProps } from '../slide/question-props';
import { LogoUpload } from '../uploads/logo-upload';
import styles from './summary.module.css';

/** A longer answer is cut to four lines, so that the summary can be taken in. */
const LONG_ANSWER = 280;

interface SummaryProps extends AnswerProps {
  problems: Problem[];
  onEdit: (slide: string) => void;
}

function ChosenPictures({ slide, answers }: { slide: Slide; answers: Answers }): ReactElement | null {
  const Picture = PICTURES[slide.key];
  const selection = slide.kind === 'choice' ? readSelection(answers, slide) : [];
  if (!Picture || selection.length === 0) return null;
  return (
    <div className={styles.pictures}>
      {selection.map(({ key }) => (
        <Picture key={key} option={key} />
      ))}
    </div>
  );
}

export function Summary({ problems, onEdit, ...props }: SummaryProps): ReactElement[] {
  const roster = toRoster(props.answers, useTeam(props.brandId).data?.members ?? []);
  const people = roster.filter(({ isInBrand }) => isInBrand).map(({ person }) => person);
  const { answers: rows } = summarizeAnswers({ ...props.answers, people });

  function renderRow(slide: Slide, { question, answer }: SummarizedAnswer): ReactElement {
    const problem = problems.find((candidate) => candidate.slide === slide.key);
    const showsLogo = slide.kind === 'existing_assets' && readFile(props.answers.logo) !== null;
    const isLong = slide.kind === 'text' && !slide.simple && answer.length > LONG_ANSWER;
    return (
      <li key={slide.key} className={styles.row}>
        <h3 className={styles.question}>{question}</h3>
        <div className={styles.answer}>
          {showsLogo && <LogoUpload {...props} />}
          <ChosenPictures slide={slide} answers={props.answers} />
          {answer && <p data-long={isLong || undefined}>{answer}</p>}
          {isLong && (
            <Button
              variant="subtle"
              color="gray"
              size="compact-xs"
              className={styles.more}
              aria-label={`Read All: ${question}`}
              onClick={() => openModal('text', { title: question, text: answer })}
            >
              Read All
            </Button>
          )}
          {problem && <p className={styles.problem}>{problem.message}</p>}
          {!answer && !problem && !showsLogo && <p className={styles.skipped}>Skipped</p>}
        </div>
        <Button variant="subtle" size="compact-sm" aria-label={`Edit: ${question}`} onClick={() => onEdit(slide.key)}>
          Edit
        </Button>
      </li>
    );
  }

  return SECTIONS.flatMap(({ title, slides }) => {
    const items = slides.flatMap((slide) =>
      rows.filter((row) => row.slide === slide.key).map((row) => renderRow(slide, row)),
    );
    return items.length === 0 ? (
      []
    ) : (
      <section key={title}>
        <Title order={2}>{title}</Title>
        <ul className={styles.rows}>{items}</ul>
      </section>
    );
  });
}
