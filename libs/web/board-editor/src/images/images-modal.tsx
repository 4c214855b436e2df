import { useCall } from '@brandwright/api-client';
import type { BrandImage } from '@brandwright/contracts';
import { Anchor, EmptyState, QueryState, Text } from '@brandwright/ui';
import { useState, type ReactElement } from 'react';
import styles from '../choices.module.css';
import { EditModal, type ToolProps } from '../edit-modal';
import { UploadButton } from '../upload-button';

const PLACES = 9;

function distinct(images: BrandImage[]): BrandImage[] {
  return [...new Map(images.map((image) => [image.url, image])).values()];
}

/** Chooses the uploads and photographs that lead a board's imagery. Artwork fills the places left. */
export function ImagesModal({ board: { brandId, styleguide }, ...modal }: ToolProps): ReactElement {
  const present = styleguide.images.filter(({ kind }) => kind !== 'artwork');
  const [urls, setUrls] = useState(present.map(({ url }) => url));
  const library = useCall('POST /v1/images', {
    body: { brand_id: brandId, filter: ['upload', 'photo'], amount: 36, use_similarity: true },
  });

  const add = (url: string): void => setUrls((chosen) => [...chosen, url].slice(0, PLACES));
  const isChanged = urls.join() !== present.map(({ url }) => url).join();

  function choice({ url, alt, credit }: BrandImage): ReactElement {
    const isChosen = urls.includes(url);
    return (
      <label key={url} className={styles.choice}>
        <input
          type="checkbox"
          checked={isChosen}
          disabled={!isChosen && urls.length >= PLACES}
          onChange={() => (isChosen ? setUrls(urls.filter((other) => other !== url)) : add(url))}
        />
        <img src={url} alt={alt} loading="lazy" />
        <small>{credit ? `${credit.name} on ${credit.source}` : 'Uploaded'}</small>
      </label>
    );
  }

  return (
    <EditModal
      {...modal}
      title="Choose Photos"
      size={860}
      edit={isChanged ? { kind: 'images', urls } : null}
      applyLabel="Use These Photos"
    >
      <Text c="dimmed">
        {urls.length} of {PLACES} chosen. The first is the cover, and artwork in your colors fills the places left.
      </Text>
      <UploadButton
        brandId={brandId}
        purpose="asset"
        label="Upload a Photo"
        onUploaded={async ({ url }) => {
          await library.refetch();
          add(url);
        }}
      />
      <QueryState query={library} errorTitle="We could not load the photos">
        {({ images, note }) => (
          <>
            {note && <Text c="var(--bw-warning)">{note}</Text>}
            {[...present, ...images].some(({ credit }) => credit?.source === 'Pexels') && (
              <Anchor href="https://www.pexels.com" target="_blank" rel="noreferrer">
                Photos provided by Pexels
              </Anchor>
            )}
            {present.length + images.length === 0 ? (
              <EmptyState
                title="No photos yet"
                message="Your office, your town or your team at work suit a board well."
              />
            ) : (
              <div className={styles.scroller}>
                <fieldset className={styles.choices} aria-label="Photos">
                  {distinct([...images.filter(({ kind }) => kind === 'upload'), ...present, ...images]).map(choice)}
                </fieldset>
              </div>
            )}
          </>
        )}
      </QueryState>
    </EditModal>
  );
}
