import type { ImportReport, ImportRow } from '@brandwright/contracts';
import { Alert, Text } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { DataTable, type Column } from '../components/data-table';
import { countOf } from '../count-of';
import classes from './import-preview.module.css';

const SHOWN_ROWS = 3;

const COLUMNS: Column<ImportRow>[] = [
  { heading: 'Firm', cell: ({ name }) => name },
  { heading: 'Owner', cell: (row) => `${row.owner_first} ${row.owner_last}` },
  { heading: 'Email', kind: 'detail', cell: (row) => row.owner_email },
];

function Remarks({ label, remarks }: { label: string; remarks: ImportReport['problems'] }): ReactElement {
  return (
    <ul className={classes.problems} tabIndex={0} aria-label={label}>
      {remarks.map(({ line, message }) => (
        <li key={`${line} ${message}`}>
          <strong>Line {line}:</strong> {message}
        </li>
      ))}
    </ul>
  );
}

export function ImportPreview({ report }: { report: ImportReport }): ReactElement {
  const { rows, problems, warnings, existing } = report;
  const facts = [
    countOf(rows.length - existing, 'new client'),
    existing > 0 && `${existing.toLocaleString('en-US')} already here`,
    problems.length > 0 && `${countOf(problems.length, 'line')} with a problem`,
  ];
  const shown = rows.slice(0, SHOWN_ROWS).map((row) => ({ ...row, id: row.owner_email }));
  return (
    <>
      <Text role="status" fw={500}>
        {facts.filter(Boolean).join(' · ')}
      </Text>
      {problems.length > 0 && (
        <Alert color="orange" title="These lines will be left out. You can mend them and import the file again.">
          <Remarks label="Lines with a problem" remarks={problems} />
        </Alert>
      )}
      {warnings.length > 0 && (
        <Alert color="orange" title="Check these before you import.">
          <Remarks label="Lines to check" remarks={warnings} />
        </Alert>
      )}
      {shown.length > 0 && <DataTable label="The first rows" columns={COLUMNS} rows={shown} />}
      {rows.length > SHOWN_ROWS && (
        <Text size="sm" c="dimmed">
          And {countOf(rows.length - SHOWN_ROWS, 'more row')}.
        </Text>
      )}
    </>
  );
}
