import type { Fact, FactSheet, Passage, WritingContext } from '@brandwright/contracts';
import { QueryState, Text } from '@brandwright/ui';
import type { ReactElement } from 'react';
import styles from './copy-editor.module.css';
import { useFactSheet } from './use-writing';

interface SourcesProps {
  passage: Passage;
  answers: WritingContext['answers'];
}

function sentenceOf({ forms }: FactSheet, { kind, personId, value }: Fact): string {
  const form = forms.find((one) => one.kind === kind && one.personId === personId);
  return `${form?.before ?? ''}${value}${form?.after ?? ''}`;
}

function SourceList({ passage, answers, sheet }: SourcesProps & { sheet: FactSheet }): ReactElement {
  const facts = sheet.facts.filter(({ id }) => passage.facts.includes(id));
  // A choice names only its slide, as does older copy. So does a fact that the answers no longer give.
  const slides = passage.facts.flatMap((id) => (facts.some((fact) => fact.id === id) ? [] : id.split('/', 1)));
  const answered = answers.filter(({ slide }) => slides.includes(slide));
  if (facts.length + answered.length === 0) {
    return <Text size="sm">This wording rests on no particular answer.</Text>;
  }
  return (
    <>
      {passage.author === 'user' && <Text size="sm">Before it was edited, this passage rested on:</Text>}
      <dl className={styles.sources}>
        {facts.map((fact) => (
          <div key={fact.id}>
            <dt>{sentenceOf(sheet, fact)}</dt>
            <dd>
              {fact.quote
                ? `From your words: “${fact.quote}”`
                : fact.state === 'confirmed'
                  ? 'As you confirmed it.'
                  : 'From your answers.'}
            </dd>
          </div>
        ))}
        {answered.map(({ slide, question, answer }) => (
          <div key={`${slide} ${question}`}>
            <dt>{question}</dt>
            <dd>{answer}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

/** The facts that a passage rests on, each with the words that it was read from. */
export function PassageSources({ brandId, ...props }: SourcesProps & { brandId: string }): ReactElement {
  return <QueryState query={useFactSheet(brandId)}>{(sheet) => <SourceList {...props} sheet={sheet} />}</QueryState>;
}
