import type { ModalProps } from '@brandwright/remote-sdk';
import { Anchor, Button, CardModal, CopyLinkField, formatDate, QueryState, Stack, Text } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { Problem } from '../components/problem';
import classes from './launch.module.css';
import { OutgoingKitNote } from './outgoing-kit';
import { usePartners } from './use-partners';
import { useShares } from './use-shares';

/** The second partner's own enquiry form. */
export function WebsiteFormModal({ brandId, onClose }: ModalProps<'websiteForm'>): ReactElement {
  const partners = usePartners();
  const { creation } = useShares(brandId);
  return (
    <CardModal title="Website Enquiry" size={760} onClose={onClose} closeOnClickOutside={false}>
      <QueryState query={partners}>
        {({ website }) => {
          const partner = website.find(({ form_url }) => form_url);
          if (!partner?.form_url) return <Text>No enquiry form has been set up.</Text>;
          return (
            <Stack>
              <Text c="var(--bw-text-soft)">
                This form goes straight to {partner.name}. If it does not appear,{' '}
                <Anchor href={partner.form_url} target="_blank" rel="noreferrer" inherit underline="always">
                  open it in a new tab
                </Anchor>
                .
              </Text>
              <OutgoingKitNote brandId={brandId} receiver={partner.name} />
              {creation.data ? (
                <CopyLinkField
                  label="Your brand’s link, to paste into the form"
                  description={`It works until ${formatDate(creation.data.expires_at)}.`}
                  url={creation.data.url}
                />
              ) : (
                <Button
                  variant="default"
                  mr="auto"
                  loading={creation.isPending}
                  onClick={() => creation.mutate({ label: partner.name })}
                >
                  Create a Link to Your Brand
                </Button>
              )}
              <Problem error={creation.error} />
              <iframe
                className={classes.form}
                title={`Enquiry form of ${partner.name}`}
                src={partner.form_url}
                sandbox="allow-forms allow-scripts allow-same-origin allow-popups"
              />
            </Stack>
          );
        }}
      </QueryState>
    </CardModal>
  );
}
