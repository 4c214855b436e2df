import type { Fact, FactForm, FactSheet, LeftOut } from '@brandwright/contracts';
import { Button } from '@brandwright/ui';
import { useState, type ReactElement } from 'react';
import { blankFact, isOfForm } from './corrections';
import styles from './facts.module.css';
import { countOf, Fold } from './fold';
import { isUsed, type Row } from './rows';
import type { PlacedRows } from './use-rows';

interface LeftOutListProps {
  sheet: FactSheet;
  rows: PlacedRows;
  renderRow: (row: Row) => ReactElement;
  nameOf: (personId: string | null) => string | undefined;
}

const keyOf = ({ slide, personId, quote }: LeftOut): string => [slide, personId, quote].join('\n');

/** A whole sentence starts from the firm's words. Where there can be only one, they are added to the one there is. */
function toReword(out: LeftOut, form: FactForm, rows: Row[]): Fact {
  const present = form.several ? undefined : rows.find((row) => isOfForm(row.fact, form) && isUsed(row));
  const value = form.before ? '' : [present?.typed, out.quote].filter(Boolean).join(' ');
  const doubt = `Put it as you would want it read.${present ? ' It takes the place of the one that we have.' : ''}`;
  return { ...blankFact(form, keyOf(out), out.slide), quote: out.quote, value, doubt };
}

/** The words that no fact holds, under their reasons. */
export function LeftOutList({ sheet, rows, renderRow, nameOf }: LeftOutListProps): ReactElement | null {
  // The sheet stops listing words once they are reworded, but their field must stay while it is being typed in.
  const [seen, setSeen] = useState<LeftOut[]>([]);
  const listed = new Set(sheet.leftOut.map(keyOf));
  const seenKeys = new Set(seen.map(keyOf));
  const unseen = sheet.leftOut.filter((out) => !seenKeys.has(keyOf(out)));
  if (unseen.length > 0) setSeen([...seen, ...unseen]);

  const reworded = rows.at('left-out');
  const entries = seen.flatMap((out) => {
    const form = sheet.forms.find(({ kind, personId }) => kind === out.kind && personId === out.personId);
    const id = form && blankFact(form, keyOf(out), out.slide).id;
    const row = reworded.find(({ fact }) => fact.id === id);
    const isAbove = !row && rows.all.some(({ fact }) => fact.id === id);
    return row || listed.has(keyOf(out)) ? { out, row, form: isAbove ? undefined : form } : [];
  });
  if (entries.length === 0) return null;

  return (
    <Fold
      title="What we left out"
      count={countOf(listed.size, 'item')}
      glimpse="Each with the reason. Some can be reworded."
    >
      {[...new Set(entries.map(({ out }) => out.reason))].map((reason) => (
        <Fold key={reason} title={reason} count={String(entries.filter(({ out }) => out.reason === reason).length)}>
          <ul className={styles.reason}>
            {entries
              .filter(({ out }) => out.reason === reason)
              .map(({ out, row, form }) => (
                <li key={keyOf(out)}>
                  <p>
                    {out.personId && `${nameOf(out.personId)}: `}“{out.quote}”
                  </p>
                  {form && !row && (
                    <Button
                      size="compact-sm"
                      variant="subtle"
                      aria-label={`Reword: ${out.quote}`}
                      onClick={() => rows.open(toReword(out, form, rows.all), 'left-out')}
                    >
                      Reword
                    </Button>
                  )}
                  {row && renderRow(row)}
                </li>
              ))}
          </ul>
        </Fold>
      ))}
    </Fold>
  );
}
