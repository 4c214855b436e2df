import { refreshed, request, useAction } from '@brandwright/api-client';
import { useAuth } from '@brandwright/auth';
import type { Partners } from '@brandwright/contracts';
import { LIMITS } from '@brandwright/contracts';
import { Form, SubmitButton, useForm } from '@brandwright/form';
import { openModal, type ModalProps } from '@brandwright/remote-sdk';
import { toast } from '@brandwright/toast';
import { Anchor, Button, CardModal, Group, QueryState, SimpleGrid, Stack, Text, TextInput } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { Panel } from '../components/panel';
import { Problem } from '../components/problem';
import { useKit } from '../kit';
import { usePartners } from './use-partners';

type Partner = Partners['website'][number];

function describe({ email, form_url }: Partner): string {
  if (email) return 'Write to them, with a link to your brand.';
  return form_url ? 'Tell them about your site in a short form.' : 'We will introduce you to this partner.';
}

export function WebsiteModal({ brandId, onClose }: ModalProps<'website'>): ReactElement {
  const { config } = useAuth();
  const partners = usePartners();
  const site = useKit(brandId).files.find(({ id }) => id === 'website-zip');

  async function choose(chosen: Partner | { name: string }): Promise<void> {
    await request('POST /v1/brands/:brandId/setprovider', { params: { brandId }, body: { provider: chosen.name } });
    // The next modal starts from the brand's provider.
    await refreshed();
    onClose();
    if (!('email' in chosen) || chosen.email) openModal('websiteShare', { brandId });
    else if (chosen.form_url) openModal('websiteForm', { brandId });
    else if (config?.sendsMail) toast.success(`We'll get in touch to introduce you to ${chosen.name}.`);
    else
      toast.warning(
        `Your choice is saved, but nothing was mailed. Ask ${config?.providerName} support to introduce you to ${chosen.name}.`,
        { noRemove: true },
      );
  }

  const choice = useAction(choose, { inline: true });
  const form = useForm({
    values: { provider: '' },
    labels: { provider: 'Or name your own web designer' },
    required: ['provider'],
    onSubmit: ({ provider }) => choose({ name: provider }),
  });
  const isChoosing = (name: string): boolean => choice.isPending && choice.variables.name === name;

  return (
    <CardModal title="Launch Your Website" size={680} onClose={onClose}>
      <QueryState query={partners}>
        {({ website }) => (
          <Stack gap="lg">
            <Text c="var(--bw-text-soft)">
              Choose who puts your brand online.{' '}
              {site && (
                <>
                  Your kit also holds{' '}
                  <Anchor href={site.download} download inherit underline="always">
                    a finished website
                  </Anchor>{' '}
                  that any host can serve.
                </>
              )}
            </Text>
            <SimpleGrid cols={{ base: 1, xs: 2 }}>
              {website.map((partner) => (
                <Panel key={partner.name} title={partner.name}>
                  <Text size="sm" c="dimmed">
                    {describe(partner)}
                  </Text>
                  <Button
                    aria-label={`Choose ${partner.name}`}
                    loading={isChoosing(partner.name)}
                    onClick={() => choice.mutate(partner)}
                  >
                    Choose
                  </Button>
                </Panel>
              ))}
            </SimpleGrid>
            <Form form={form}>
              <Group align="flex-end" gap="xs">
                <TextInput flex="1 1 14rem" {...form.field('provider')} maxLength={LIMITS.nameCharacters} />
                <SubmitButton variant="default" size="md">
                  Continue
                </SubmitButton>
              </Group>
            </Form>
            <Problem error={choice.error} />
          </Stack>
        )}
      </QueryState>
    </CardModal>
  );
}
