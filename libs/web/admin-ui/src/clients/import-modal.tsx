import { request, useAction } from '@brandwright/api-client';
import { useAuth } from '@brandwright/auth';
import { HOME_OFFICE_LIMITS, IMPORT_FIELDS, type ImportReport } from '@brandwright/contracts';
import { Form, useForm } from '@brandwright/form';
import { toast } from '@brandwright/toast';
import { Alert, Anchor, Button, CardModal, Checkbox, FileButton, formatBytes, Group, Text } from '@brandwright/ui';
import { useRef, useState, type ReactElement } from 'react';
import { countOf } from '../count-of';
import { ImportColumns } from './import-columns';
import { ImportPreview } from './import-preview';

const { importBytes, importRows } = HOME_OFFICE_LIMITS;

const NO_MAIL = 'This site has no mail server, so nothing is mailed. Resend Invite gives you each owner’s link.';

type Columns = ImportReport['columns'];

function columnQuery(columns?: Columns): Record<string, string> {
  return Object.fromEntries(
    IMPORT_FIELDS.flatMap((field) => (columns?.[field] ? [[`${field}_column`, String(columns[field])]] : [])),
  );
}

export function ImportModal({ orgId, onClose }: { orgId: string; onClose: () => void }): ReactElement {
  const sendsMail = useAuth().config?.sendsMail;
  const forgetFile = useRef<() => void>(null);
  const params = { orgId };

  // The last preview stays while the next is fetched, so that a list of columns keeps the focus.
  const [shown, setShown] = useState<{ bytes: Blob; report: ImportReport }>();

  const preview = useAction(
    async ({ file, columns }: { file: Blob; name: string; columns?: Columns }) => {
      if (!columns) setShown(undefined);
      if (file.size > importBytes) throw new Error(`The file is larger than ${formatBytes(importBytes)}.`);
      // A copy, so that what is imported is what was previewed, even if the file is saved again meanwhile.
      const bytes = new Blob([await file.arrayBuffer()]);
      const query = { dry_run: 'true', ask_columns: 'true', ...columnQuery(columns) };
      setShown({ bytes, report: await request('POST /v1/orgs/:orgId/import', { params, query, bytes, quiet: true }) });
    },
    { inline: true, queue: 'import-preview' },
  );
  const name = preview.variables?.name ?? '';
  const report = shown?.report;
  const fresh = report ? report.rows.length - report.existing : 0;

  function chooseFile(file: File | null): void {
    if (file) preview.mutate({ file, name: file.name });
    // Or the same file, once mended, could not be chosen again.
    forgetFile.current?.();
  }

  const form = useForm({
    values: { sendsEmail: true },
    labels: { sendsEmail: 'Email each owner their invite' },
    onSubmit: async ({ sendsEmail }) => {
      const query = { suppress_email: String(!sendsEmail), ...columnQuery(report?.columns) };
      const { created } = await request('POST /v1/orgs/:orgId/import', { params, query, bytes: shown?.bytes });
      toast.success(`Imported ${countOf(created, 'client')}.`);
      if (sendsEmail && !sendsMail) toast.warning(NO_MAIL, { noRemove: true });
      onClose();
    },
  });

  return (
    <CardModal title="Import Clients" size={720} closeOnClickOutside={false} onClose={onClose}>
      <Form
        form={form}
        submitLabel={fresh > 0 ? `Import ${countOf(fresh, 'Client')}` : 'Import'}
        canSubmit={fresh > 0 && preview.isSuccess}
        onCancel={onClose}
      >
        <Text c="var(--bw-text-soft)">
          Choose an Excel workbook or a CSV file from your CRM or address book, or fill in{' '}
          <Anchor href="/v1/import-template.csv" download underline="always" inherit>
            the template
          </Anchor>
          . Each row is one firm and its owner, up to {countOf(importRows, 'row')}. You see a preview before anything is
          created.
        </Text>
        <Group gap="sm">
          <FileButton accept=".xlsx,.csv,.tsv,.txt,text/csv" resetRef={forgetFile} onChange={chooseFile}>
            {(props) => (
              <Button {...props} variant="default" loading={preview.isPending}>
                {preview.isIdle ? 'Choose File' : 'Choose Another File'}
              </Button>
            )}
          </FileButton>
          <Text size="sm" c="dimmed" truncate>
            {name}
          </Text>
        </Group>
        {preview.error && <Alert color="red">{preview.error.message}</Alert>}
        {shown && (
          <ImportColumns
            headings={shown.report.headings}
            columns={(preview.isPending && preview.variables.columns) || shown.report.columns}
            onChange={(columns) => preview.mutate({ file: shown.bytes, name, columns })}
          />
        )}
        {report && Object.values(report.columns).every(Boolean) && <ImportPreview report={report} />}
        {fresh > 0 && (
          <Checkbox
            {...form.checkbox('sendsEmail')}
            description={sendsMail ? 'Otherwise, send each one later with Resend Invite.' : NO_MAIL}
          />
        )}
      </Form>
    </CardModal>
  );
}
