import type { FactForm } from '@brandwright/contracts';
import { Button, Group, NativeSelect } from '@brandwright/ui';
import { useState, type ReactElement } from 'react';
import { blankFact, isOfForm } from './corrections';
import { countOf, Fold } from './fold';
import { isUsed, type Row } from './rows';
import type { PlacedRows } from './use-rows';

interface FoldedFactsProps {
  /** Those of one person, or the firm's. */
  forms: FactForm[];
  rows: PlacedRows;
  renderRow: (row: Row) => ReactElement;
}

const tally = (rows: Row[]): string => (rows.some(isUsed) ? countOf(rows.filter(isUsed).length, 'fact') : 'none yet');

const sentencesOf = (rows: Row[]): string =>
  rows
    .filter(isUsed)
    .map(({ form, fact }) => form.before + fact.value + form.after)
    .join(' ');

const foldedRows = ({ forms, rows }: Omit<FoldedFactsProps, 'renderRow'>): Row[] =>
  rows.at('folded').filter(({ fact }) => forms.some((form) => isOfForm(fact, form)));

function AddFact({ forms, rows }: Omit<FoldedFactsProps, 'renderRow'>): ReactElement | null {
  const open = forms.filter((form) => form.several || !rows.all.some(({ fact }) => isOfForm(fact, form)));
  const [kind, setKind] = useState('');
  const form = open.find((candidate) => candidate.kind === kind) ?? open[0];
  if (!form) return null;
  return (
    <Group gap="xs" py="sm">
      <NativeSelect
        aria-label="Kind of fact to add"
        value={form.kind}
        data={open.map(({ kind: value, label }) => ({ value, label }))}
        onChange={(event) => setKind(event.currentTarget.value)}
      />
      <Button
        variant="default"
        onClick={() => rows.open(blankFact(form, form.several ? `${Date.now()} ${Math.random()}` : ''), 'folded')}
      >
        Add a Fact
      </Button>
    </Group>
  );
}

export function PersonFacts({ name, renderRow, ...own }: FoldedFactsProps & { name: string }): ReactElement {
  const rows = foldedRows(own);
  return (
    <Fold title={name} count={tally(rows)} glimpse={sentencesOf(rows.filter(({ form }) => form.several))}>
      {rows.map(renderRow)}
      <AddFact {...own} />
    </Fold>
  );
}

export function FirmFacts({ renderRow, ...own }: FoldedFactsProps): ReactElement {
  const rows = foldedRows(own);
  const kinds = own.forms
    .map((form) => ({ form, ofKind: rows.filter(({ fact }) => isOfForm(fact, form)) }))
    .filter(({ ofKind }) => ofKind.length > 0);
  return (
    <Fold title="More about the firm" count={tally(rows)} glimpse={kinds.map(({ form }) => form.label).join(' · ')}>
      {kinds.map(({ form, ofKind }) => {
        const added = ofKind.find(({ fact }) => fact.id === own.rows.newest)?.fact.id;
        return (
          <Fold
            key={form.kind}
            title={form.label}
            count={tally(ofKind)}
            glimpse={ofKind.flatMap((row) => (isUsed(row) ? row.fact.value : [])).join(' · ')}
            openedBy={added}
          >
            {ofKind.map(renderRow)}
          </Fold>
        );
      })}
      <AddFact {...own} />
    </Fold>
  );
}
