import type { Brand } from '@brandwright/contracts';
import { Button, CopyButton, Text } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { Panel, Words } from '../components/panel';

/** The note of an expert whose colleague published first, beside the one that the firm got. */
export function UnsentNote({ brand, note }: { brand: Brand; note: string }): ReactElement {
  const sent = brand.revision_status?.comments;
  return (
    <Panel
      title="Your note was not sent"
      aside={
        <CopyButton value={note}>
          {({ copied, copy }) => (
            <Button variant="default" size="xs" onClick={copy}>
              {copied ? 'Copied' : 'Copy My Note'}
            </Button>
          )}
        </CopyButton>
      }
    >
      <Text size="sm">A colleague published this brand just before you. If the firm still needs this, pass it on:</Text>
      <Words>{note}</Words>
      <Text size="sm">{sent ? 'The firm got this note from them:' : 'They sent no note.'}</Text>
      <Words>{sent}</Words>
    </Panel>
  );
}
