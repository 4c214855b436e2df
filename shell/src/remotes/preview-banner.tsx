import { request, useAction } from '@brandwright/api-client';
import { Button, useStore } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { pins, useLiveRemotes } from './pinned-releases';
import classes from './preview-banner.module.css';
import { reloadOnceSaved } from './use-reload-offer';

/** In the shell, so that a preview of a broken admin remote can still be ended. */
export function PreviewBanner(): ReactElement | null {
  const live = useLiveRemotes();
  // What has since been promoted is no preview any more.
  const previewed = (useStore(pins).remotes ?? [])
    .filter(({ preview }) => preview)
    .map((pin) => live?.find(({ entry }) => entry === pin.entry) ?? pin)
    .filter(({ preview }) => preview);
  const end = useAction(() => request('POST /v1/remote-previews/end').then(reloadOnceSaved));
  if (previewed.length === 0) return null;
  return (
    <aside aria-label="Release preview" className={classes.banner}>
      <span>
        Previewing {previewed.map(({ name, release }) => `${name} ${release}`).join(' and ')}.{' '}
        {previewed.some(({ trial }) => trial)
          ? 'Only this browser and the firms in its trial see it.'
          : 'Only this browser sees it.'}
      </span>
      <Button size="xs" variant="default" loading={end.isPending} onClick={() => end.mutate()}>
        End Preview
      </Button>
    </aside>
  );
}
