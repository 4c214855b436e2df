import { request, useAction } from '@brandwright/api-client';
import { useAuth } from '@brandwright/auth';
import { HOME_OFFICE_LIMITS } from '@brandwright/contracts';
import { Form, useForm } from '@brandwright/form';
import { toast } from '@brandwright/toast';
import { Alert, Anchor, Button, CardModal, Checkbox, FileButton, formatBytes, Group, Text } from '@brandwright/ui';
import { useRef, type ReactElement } from 'react';
import { countOf } from '../count-of';
import { ImportPreview } from './import-preview';

const { importBytes, importRows } = HOME_OFFICE_LIMITS;

const NO_MAIL = 'This site has no mail server, so nothing is mailed. Resend Invite gives you each owner’s link.';

export function ImportModal({ orgId, onClose }: { orgId: string; onClose: () => void }): ReactElement {
  const sendsMail = useAuth().config?.sendsMail;
  const forgetFile = useRef<() => void>(null);
  const params = { orgId };

  const preview = useAction(
    async (file: File) => {
      // Or the same file, once mended, could not be chosen again.
      forgetFile.current?.();
      if (file.size > importBytes) throw new Error(`The file is larger than ${formatBytes(importBytes)}.`);
      // A copy, so that what is imported is what was previewed, even if the file is saved again meanwhile.
      const bytes = new Blob([await file.arrayBuffer()]);
      const query = { dry_run: 'true' };
      return { bytes, report: await request('POST /v1/orgs/:orgId/import', { params, query, bytes, quiet: true }) };
    },
    { inline: true },
  );
  const report = preview.data?.report;
  const fresh = report ? report.rows.length - report.existing : 0;

  const form = useForm({
    values: { sendsEmail: true },
    labels: { sendsEmail: 'Email each owner their invite' },
    onSubmit: async ({ sendsEmail }) => {
      const query = { suppress_email: String(!sendsEmail) };
      const { created } = await request('POST /v1/orgs/:orgId/import', { params, query, bytes: preview.data?.bytes });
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
        canSubmit={fresh > 0}
        onCancel={onClose}
      >
        <Text c="var(--bw-text-soft)">
          Fill in{' '}
          <Anchor href="/v1/import-template.csv" download underline="always" inherit>
            the template
          </Anchor>{' '}
          with one firm and its owner on each row, up to {countOf(importRows, 'row')}. In Excel, save it as “CSV UTF-8”.
          You see a preview before anything is created.
        </Text>
        <Group gap="sm">
          <FileButton
            accept=".csv,.tsv,.txt,text/csv"
            resetRef={forgetFile}
            onChange={(file) => file && preview.mutate(file)}
          >
            {(props) => (
              <Button {...props} variant="default" loading={preview.isPending}>
                {preview.isIdle ? 'Choose File' : 'Choose Another File'}
              </Button>
            )}
          </FileButton>
          <Text size="sm" c="dimmed" truncate>
            {preview.variables?.name}
          </Text>
        </Group>
        {preview.error && <Alert color="red">{preview.error.message}</Alert>}
        {report && <ImportPreview report={report} />}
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
