import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fontLicensePath, type FallbackFace } from '@brandwright/brand-engine/fonts';
import { drawFavicon, drawIcon } from '../pictures/app-icon';
import { viewUrl } from '../pictures/brand-pictures';
import { coloringOn, findVariant, wideLogo } from '../pictures/choose-logo';
import type { Picture } from '../pictures/pictures';
import type { ContextOf } from '../producer';
import { slugOf } from '../text';
import { cssBlock, toCss } from '../tokens';
import { fallbackFamilies, readFace } from '../typesetting/brand-fonts';
import { templatesFolder } from '../typesetting/compilers';
import { navigationOf, writePages } from './pages';
import type { Site, SitePicture } from './site';

type Files = Map<string, Buffer>;

const SCENES = 4;

/** Adds a face with its licence, and gives its rule. */
async function addFace(files: Files, face: Omit<FallbackFace, 'letters'>): Promise<string> {
  const { family, weight, content, licensePath } = face;
  const path = `fonts/${slugOf(family)}-${weight}.ttf`;
  files.set(path, content).set(`fonts/${slugOf(family)}-license.txt`, await readFile(licensePath));
  const properties = {
    'font-family': `'${family}'`,
    'font-weight': weight,
    'font-display': 'swap',
    src: `url(${path})`,
  };
  return cssBlock('@font-face', Object.entries(properties));
}

/** Adds the three faces that the pages use, and any fallbacks. */
async function addFonts(files: Files, { brand, fonts }: ContextOf<'website'>): Promise<string[]> {
  const { heading, body } = brand.fonts;
  const rules = new Set<string>();
  for (const [{ family, faces }, weight] of [
    [heading, heading.weight],
    [body, body.weight],
    [body, 600],
  ] as const) {
    const face = faces.find((each) => each.weight === weight && each.style === 'normal');
    const licensePath = face && fontLicensePath(face.file);
    if (!licensePath) continue;
    rules.add(await addFace(files, { family, weight, content: readFace(family, face.file), licensePath }));
  }
  for (const fallback of fonts.fallbacks) rules.add(await addFace(files, fallback));
  return [...rules];
}

async function addPictures(
  files: Files,
  context: ContextOf<'website'>,
): Promise<Omit<Site, 'navigation' | 'contactUrl'>> {
  const { brand, pictures } = context;
  const add = async (name: string, picture: Promise<Picture>): Promise<SitePicture> => {
    const { content, format, width, height } = await picture;
    const path = `images/${name}.${format}`;
    files.set(path, content);
    return { path, width, height };
  };
  const logo = (onPrimary: boolean): Promise<Picture> => {
    const variant = findVariant(brand, 'horizontal', coloringOn(brand, onPrimary));
    return variant ? pictures.read(viewUrl(variant)) : wideLogo(context, onPrimary, 800);
  };
  const site: Omit<Site, 'navigation' | 'contactUrl'> = {
    brand,
    logo: await add('logo', logo(false)),
    footerLogo: await add('logo-on-dark', logo(true)),
    scenes: [],
    services: [],
    portraits: new Map(),
  };
  for (const [index, { url }] of brand.images.slice(0, SCENES).entries()) {
    site.scenes.push(await add(`picture-${index + 1}`, pictures.scene(url)));
  }
  for (const [index, { url, label }] of brand.services.entries()) {
    site.services.push({ label, icon: await add(`service-${index + 1}`, pictures.read(url)) });
  }
  for (const { slug, image } of brand.people) {
    if (image) site.portraits.set(slug, await add(`portrait-${slug}`, pictures.portrait(image.url)));
  }
  const pattern = brand.patterns.find(({ ground }) => ground === 'dark');
  if (pattern) await add('pattern', pictures.read(pattern.link));
  return site;
}

/** A static site's files by path, pages first. It needs no server, no script and nothing from another host. */
export async function buildWebsite(context: ContextOf<'website'>): Promise<Files> {
  const { brand } = context;
  const files: Files = new Map();
  const site = { ...(await addPictures(files, context)), ...navigationOf(brand.copy) };
  const sheets = ['base', 'sections', brand.style].map((name) =>
    readFile(join(templatesFolder(), 'website', `${name}.css`), 'utf8'),
  );
  const styles = [
    ...(await addFonts(files, context)),
    toCss(brand, fallbackFamilies(context.fonts)),
    ...(await Promise.all(sheets)),
  ];
  files.set('styles.css', Buffer.from(styles.join('\n')));
  files.set('favicon.ico', await drawFavicon(context)).set('apple-touch-icon.png', await drawIcon(context, 180, 0.16));
  return new Map([...writePages(site).map(({ path, page }) => [path, Buffer.from(page.source)] as const), ...files]);
}
