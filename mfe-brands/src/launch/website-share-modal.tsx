import { LIMITS } from '@brandwright/contracts';
import { Form, SubmitButton, useForm } from '@brandwright/form';
import type { ModalProps } from '@brandwright/remote-sdk';
import { Button, CardModal, CopyLinkField, formatDate, Group, Stack, Text, TextInput } from '@brandwright/ui';
import { useState, type ReactElement } from 'react';
import { useBrand } from '../brand/use-brand';
import { OutgoingKitNote } from './outgoing-kit';
import { OwnFileChoice } from './own-file-choice';
import { ShareList } from './share-list';
import { usePartners } from './use-partners';
import { useShares } from './use-shares';

function mailLink(address: string, firm: string, { url, expires_at }: { url: string; expires_at: string }): string {
  const body = `Hello,\r\n\r\nHere is the brand of ${firm}, with its logos, colors, fonts, copy and files:\r\n${url}\r\n\r\nThe link works until ${formatDate(expires_at)}. The top of its page says whether the kit is approved.\r\n`;
  return `mailto:${address}?subject=${encodeURIComponent(`The brand of ${firm}`)}&body=${encodeURIComponent(body)}`;
}

/** Makes and revokes vendors' links. For the partner who is written to, it prepares that mail. */
export function WebsiteShareModal({ brandId, onClose }: ModalProps<'websiteShare'>): ReactElement {
  const brand = useBrand(brandId).data;
  const shares = useShares(brandId);
  const [ownFiles, setOwnFiles] = useState<string[]>([]);
  const link = shares.creation.data;
  const partner = usePartners().data?.website.find(({ name, email }) => email && name === link?.label);
  const hasProviderLink = shares.links.data?.some(({ label, is_expired }) => !is_expired && label === brand?.provider);
  const form = useForm({
    values: { label: hasProviderLink ? '' : (brand?.provider ?? '') },
    labels: { label: 'Who is it for?', own_files: 'Your own files' },
    required: ['label'],
    onSubmit: async ({ label }) => {
      await shares.creation.mutateAsync({ label, own_files: ownFiles });
      setOwnFiles([]);
    },
  });

  return (
    <CardModal title="Share Your Brand" size={600} onClose={onClose}>
      <Stack gap="lg">
        <Text c="var(--bw-text-soft)">
          A link shows your last approved style guide and files, and can change nothing. It leaves out your answers and
          the compliance packet.
        </Text>
        <OutgoingKitNote brandId={brandId} receiver="a vendor" />
        <Form form={form}>
          <OwnFileChoice brandId={brandId} value={ownFiles} onChange={setOwnFiles} />
          <Group align="flex-end" gap="xs">
            <TextInput
              flex="1 1 14rem"
              {...form.field('label')}
              placeholder="A printer or web designer"
              data-autofocus
              maxLength={LIMITS.nameCharacters}
            />
            <SubmitButton size="md">Create Link</SubmitButton>
          </Group>
        </Form>
        {link && (
          <Stack gap="xs">
            <CopyLinkField
              label={`Link for ${link.label}`}
              description={`Copy it now: it is shown only once. It works until ${formatDate(link.expires_at)}.`}
              url={link.url}
            />
            <Button
              component="a"
              href={mailLink(partner?.email ?? '', brand?.name ?? 'our firm', link)}
              variant="default"
              mr="auto"
            >
              {partner ? `Email ${partner.name}` : 'Send It by Email'}
            </Button>
          </Stack>
        )}
        <ShareList shares={shares} />
      </Stack>
    </CardModal>
  );
}
