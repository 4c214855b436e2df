import { request, useAction } from '@brandwright/api-client';
import type { HeldFiles as Held } from '@brandwright/contracts';
import { Anchor, Button, confirm, Group, Text } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { useMayChangeBrands } from '../brand/brand-access';
import { Panel, Words } from '../components/panel';
import type { Kit } from './use-kit';

const inWords = new Intl.ListFormat('en');

interface HeldFileProps {
  kit: Kit;
  version: number;
  file: Held['files'][number];
}

function HeldFile({ kit: { brandId }, version, file }: HeldFileProps): ReactElement {
  const { id: asset_id, label, filename, download, causes } = file;
  const mayChange = useMayChangeBrands();
  const params = { brandId };
  const confirmation = useAction(async () => {
    const message = `Is ${filename} still right, with the present ${inWords.format(causes)}? It goes back into the kit, which then needs a new approval.`;
    if (!(await confirm({ message, confirmLabel: 'Confirm' }))) return;
    await request('POST /v1/assets/:brandId/confirm', { params, body: { asset_id, version } });
  });
  const removal = useAction(async () => {
    const message = `Keep the generated “${label}”, and take ${filename} off this list?`;
    if (!(await confirm({ message, confirmLabel: 'Discard', danger: true }))) return;
    await request('POST /v1/assets/:brandId/revert', { params, body: { asset_id } });
  });
  return (
    <Group justify="space-between" gap="xs">
      <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
        {label}:{' '}
        <Anchor href={download} download inherit underline="always">
          {filename}
        </Anchor>
        <Text component="span" display="block" size="xs" c="dimmed">
          Changed since: {causes.join(', ')}
        </Text>
      </Text>
      {mayChange && (
        <Group gap="xs">
          <Button
            size="xs"
            variant="default"
            aria-label={`Discard ${filename}`}
            loading={removal.isPending}
            onClick={() => removal.mutate()}
          >
            Discard
          </Button>
          <Button
            size="xs"
            aria-label={`Confirm ${filename}`}
            loading={confirmation.isPending}
            onClick={() => confirmation.mutate()}
          >
            Confirm
          </Button>
        </Group>
      )}
    </Group>
  );
}

/** The firm's replacements that wait for its word since the brand changed. Nothing, if none does. */
export function HeldFiles({ kit }: { kit: Kit }): ReactElement | null {
  const { held, state } = kit.query.data ?? {};
  if (!held) return null;
  const isStillInKit = state !== 'generating' && held.files.some(({ in_kit }) => in_kit);
  const isAboutDisclosure = held.files.some(({ causes }) => causes.includes('disclosure'));
  return (
    <Panel title="Check your own files against the changed brand">
      <Text size="sm">
        Your brand has changed since these were uploaded, so they may be out of date.{' '}
        {isStillInKit
          ? 'The present kit still holds them: regenerate it to get the generated files in their place.'
          : 'The generated files take their place meanwhile.'}{' '}
        Confirm each one that is still right, or replace the file again.
        {isAboutDisclosure && ` The disclosure ${held.disclosure ? 'now reads:' : 'has been removed.'}`}
      </Text>
      {isAboutDisclosure && <Words>{held.disclosure}</Words>}
      {held.files.map((file) => (
        <HeldFile key={file.id} kit={kit} version={held.version} file={file} />
      ))}
    </Panel>
  );
}
