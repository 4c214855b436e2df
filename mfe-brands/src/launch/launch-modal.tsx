import type { Asset, Copy, Standing } from '@brandwright/contracts';
import type { ModalProps } from '@brandwright/remote-sdk';
import { Anchor, Button, CardModal, Group, QueryState, Stack, Text } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { useBrand } from '../brand/use-brand';
import { useApprovals } from '../compliance/use-approvals';
import { CopyTextButton } from '../components/copy-text-button';
import { useKit } from '../kit';
import classes from './launch.module.css';
import { usePartners } from './use-partners';

const WARNINGS: Partial<Record<Standing, string>> = {
  returned: 'Your compliance officer returned this kit. Do not post from it.',
  'self-approved': 'This kit is self-approved.',
};

interface PostProps {
  number: number;
  post: Copy['launchPosts'][number];
  picture: Asset | undefined;
}

function Post({ number, post, picture }: PostProps): ReactElement {
  return (
    <li>
      {picture ? (
        <img src={picture.thumbnail ?? picture.download} alt={post.headline} />
      ) : (
        <strong>{post.headline}</strong>
      )}
      <p>{post.caption}</p>
      <Group justify="space-between">
        {picture && (
          <Anchor href={picture.download} download size="sm">
            Download post {number}
          </Anchor>
        )}
        <CopyTextButton label={`the caption of post ${number}`} text={post.caption} />
      </Group>
    </li>
  );
}

export function LaunchModal({ brandId, onClose }: ModalProps<'launch'>): ReactElement {
  const brand = useBrand(brandId);
  const kit = useKit(brandId);
  const standing = useApprovals(brandId).data?.standing;
  const partner = usePartners().data?.launch;
  // While a new kit renders, the pictures at hand belong to older captions.
  const files = kit.query.data?.state === 'ready' ? kit.files : [];
  return (
    <CardModal title="Shout it From the Rooftops" size={920} onClose={onClose}>
      <QueryState query={brand}>
        {({ messaging }) => (
          <Stack gap="lg">
            <Text c="var(--bw-text-soft)">
              Your brand comes with 6 social posts. Download each picture, copy its caption, and post them in this
              order.
              {kit.query.data?.state === 'generating' && ' The pictures are still being generated.'}
            </Text>
            {standing && standing !== 'approved' && (
              <Text size="sm" c="var(--bw-warning)">
                {WARNINGS[standing] ?? 'Your compliance officer has not approved this kit.'}
              </Text>
            )}
            <ol className={classes.posts}>
              {messaging?.copy.launchPosts.map((post, index) => (
                <Post
                  key={index}
                  number={index + 1}
                  post={post}
                  picture={files.find(({ id }) => id === `launch-post-${index + 1}-png`)}
                />
              ))}
            </ol>
            {partner?.url && (
              <Group justify="space-between">
                <Text size="sm">For a launch that is run for you, {partner.name} sells a brand launch package.</Text>
                <Button component="a" href={partner.url} target="_blank" rel="noreferrer">
                  See the Launch Package
                </Button>
              </Group>
            )}
          </Stack>
        )}
      </QueryState>
    </CardModal>
  );
}
