import { IMPORT_FIELDS, type ImportField, type ImportReport } from '@brandwright/contracts';
import { NativeSelect, SimpleGrid, Stack, Text } from '@brandwright/ui';
import type { ReactElement } from 'react';

type Columns = ImportReport['columns'];

const LABELS: Record<ImportField, string> = {
  name: 'Firm name',
  owner_first: 'Owner first name',
  owner_last: 'Owner last name',
  owner_email: 'Owner email',
};

interface ImportColumnsProps {
  headings: string[];
  columns: Columns;
  onChange: (columns: Columns) => void;
}

/** Which column of the file each field is read from. */
export function ImportColumns({ headings, columns, onChange }: ImportColumnsProps): ReactElement {
  const options = headings.map((heading, index) => {
    const isDistinct = heading && headings.indexOf(heading) === headings.lastIndexOf(heading);
    return { value: String(index + 1), label: isDistinct ? heading : `${heading} (column ${index + 1})`.trim() };
  });
  return (
    <Stack gap="xs" role="group" aria-label="Columns">
      <Text size="sm" c="var(--bw-text-soft)">
        Check which columns are read. If one column holds whole names, choose it for both first and last name.
      </Text>
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
        {IMPORT_FIELDS.map((field) => (
          <NativeSelect
            key={field}
            label={LABELS[field]}
            data={columns[field] ? options : [{ value: '', label: 'Choose a column' }, ...options]}
            value={String(columns[field] ?? '')}
            onChange={(event) => onChange({ ...columns, [field]: Number(event.currentTarget.value) })}
          />
        ))}
      </SimpleGrid>
    </Stack>
  );
}
