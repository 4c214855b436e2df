import type { Fact } from '@brandwright/contracts';
import { readPeople } from '@brandwright/questionnaire';
import { Button, Group, Title } from '@brandwright/ui';
import { useRef, useState, type ReactElement } from 'react';
import type { AnswerProps } from '../answer-props';
import { isOfForm } from './corrections';
import { FactRow } from './fact-row';
import styles from './facts.module.css';
import { countOf } from './fold';
import { FirmFacts, PersonFacts } from './folded-facts';
import { LeftOutList } from './left-out-list';
import { isOpenQuestion, leadingForms, type Reading, type Row } from './rows';
import { useRows } from './use-rows';

const QUESTIONS_AT_ONCE = 4;

interface FactSheetProps extends AnswerProps {
  reading: Reading;
  /** What a language model found besides, and a word on how that went. */
  proposals?: Fact[];
  notice?: string | null;
}

/** The few facts that matter most and the questions, then everything else, folded. */
export function FactSheetView({ reading, answers, update, proposals = [], notice }: FactSheetProps): ReactElement {
  const { forms } = reading.sheet;
  const rows = useRows(reading, answers, proposals);
  const [shownQuestions, setShownQuestions] = useState(QUESTIONS_AT_ONCE);
  const questionsTitle = useRef<HTMLHeadingElement>(null);
  const people = readPeople(answers).filter(({ id }) => forms.some(({ personId }) => personId === id));
  const nameOf = (personId: string | null): string | undefined => people.find(({ id }) => id === personId)?.name;
  const formsOf = (id: string | null): typeof forms => forms.filter(({ personId }) => personId === id);
  const questions = rows.at('questions');
  const unanswered = questions.filter(isOpenQuestion).length;
  const hidden = questions.length - shownQuestions;

  const renderRow = (row: Row, owner?: string): ReactElement => (
    <FactRow key={row.fact.id} {...{ row, owner, answers, update }} autoFocus={row.fact.id === rows.newest} />
  );
  const folded = { rows, renderRow: (row: Row) => renderRow(row) };

  return (
    <>
      <section className={styles.section}>
        <Group justify="space-between" align="baseline" gap={0}>
          <Title order={2}>The essentials</Title>
          {unanswered > 0 && (
            <Button size="compact-sm" variant="light" onClick={() => questionsTitle.current?.focus()}>
              {countOf(unanswered, 'Question')} Below
            </Button>
          )}
        </Group>
        {leadingForms(forms).flatMap((form) =>
          rows.at('lead').flatMap((row) => (isOfForm(row.fact, form) ? renderRow(row) : [])),
        )}
      </section>
      {questions.length > 0 && (
        <section className={styles.section}>
          <Title order={2} ref={questionsTitle} tabIndex={-1}>
            Is this right?
          </Title>
          <p className={styles.note}>
            {unanswered > 0
              ? `${countOf(unanswered, 'thing')} that we were not sure of. Each stays out unless you say yes or change it.`
              : 'You have answered them all.'}
          </p>
          {questions.slice(0, shownQuestions).map((row) => renderRow(row, nameOf(row.fact.personId)))}
          {hidden > 0 && (
            <Button variant="default" size="xs" onClick={() => setShownQuestions(shownQuestions + QUESTIONS_AT_ONCE)}>
              Show More ({hidden} Left)
            </Button>
          )}
        </section>
      )}
      <section className={styles.section}>
        <Title order={2}>The rest, if you want to look</Title>
        {people.map(({ id, name }) => (
          <PersonFacts key={id} name={name} forms={formsOf(id)} {...folded} />
        ))}
        <FirmFacts forms={formsOf(null)} {...folded} />
        <LeftOutList sheet={reading.sheet} nameOf={nameOf} {...folded} />
        <p role="status" className={styles.note}>
          {notice}
        </p>
      </section>
    </>
  );
}
