import { Checkbox, Stack } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { useOutgoingKit } from './outgoing-kit';

interface OwnFileChoiceProps {
  brandId: string;
  value: string[];
  onChange: (ids: string[]) => void;
}

/** Which of the firm's replaced and added files a new link holds. Nothing, if it has none. */
export function OwnFileChoice({ brandId, value, onChange }: OwnFileChoiceProps): ReactElement | null {
  const files = useOutgoingKit(brandId)?.own_files ?? [];
  if (files.length === 0) return null;
  return (
    <Checkbox.Group
      label="Your own files"
      description="Files that you replaced or added stay private unless you tick them."
      value={value}
      onChange={onChange}
    >
      <Stack gap="xs" mt="xs" p={2} mah="14rem" style={{ overflowY: 'auto', overflowWrap: 'anywhere' }}>
        {files.map(({ id, label, path }) => (
          <Checkbox key={id} value={id} label={label} description={path} />
        ))}
      </Stack>
    </Checkbox.Group>
  );
}
