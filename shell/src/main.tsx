import '@brandwright/ui/global.css';
import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/newsreader/wght.css';
import { initializeAuth } from '@brandwright/auth';
import { BrowserRouter, UiProvider } from '@brandwright/ui';
import { setNonce } from 'get-nonce';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { pinReleases, pins } from './remotes/pinned-releases';
import { ensureRemote } from './remotes/remote-loader';
import { routeOf } from './routing/routes';

// Mantine's theme and the modals' scroll lock each write a style element, which the page's policy admits by nonce.
const nonce = document.querySelector<HTMLMetaElement>('meta[name="style-nonce"]')?.nonce;
if (nonce) setNonce(nonce);

void initializeAuth();

// The first page's code downloads while the user is looked up.
void pinReleases().then(() => {
  const firstRoute = routeOf(window.location.pathname, pins.get().remotes ?? []);
  if (firstRoute.kind === 'remote') ensureRemote(firstRoute.owner);
});

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element.');

createRoot(root).render(
  <BrowserRouter>
    <UiProvider nonce={nonce}>
      <App />
    </UiProvider>
  </BrowserRouter>,
);
