import { Button } from '@brandwright/ui';
import { useState, type ReactElement } from 'react';
import { ImportModal } from './import-modal';

/** Import and export of a parent firm's clients. */
export function ClientFileButtons({ orgId }: { orgId: string }): ReactElement {
  const [isImporting, setImporting] = useState(false);
  const zone = new URLSearchParams({ time_zone: new Intl.DateTimeFormat().resolvedOptions().timeZone });
  return (
    <>
      <Button variant="default" onClick={() => setImporting(true)}>
        Import CSV
      </Button>
      <Button variant="default" component="a" href={`/v1/orgs/${orgId}/clients.csv?${zone}`} download>
        Export CSV
      </Button>
      {isImporting && <ImportModal orgId={orgId} onClose={() => setImporting(false)} />}
    </>
  );
}
