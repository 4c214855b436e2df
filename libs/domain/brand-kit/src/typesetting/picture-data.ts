import type { Logo, LogoVariant } from '@brandwright/contracts';
import { isMachineFault } from '../machine-fault';
import { groundOf, ownImages, recommendedLogo, viewUrl } from '../pictures/brand-pictures';
import { isStageDark } from '../pictures/choose-logo';
import type { Picture } from '../pictures/pictures';
import type { KitContext } from '../producer';
import type { Mounted } from './typesetter';

const UPLOADED_LOGO_PIXELS = 1200;

/** One at a time: a large team's photographs would not fit in memory together. */
async function inTurn<Item>(items: Item[], toData: (item: Item) => Promise<object>): Promise<object[]> {
  const list = [];
  for (const item of items) list.push(await toData(item));
  return list;
}

/** A picture that cannot be read gets a path with nothing behind it, so that only the files that show it fail. */
async function mount({ typesetter }: KitContext, url: string, picture: Promise<Picture>): Promise<Mounted> {
  try {
    return typesetter.mount(await picture);
  } catch (error) {
    if (isMachineFault(error)) throw error;
    return { path: `/unreadable${url}`, width: 1, height: 1 };
  }
}

async function logoData(context: KitContext): Promise<object> {
  const { styleguide, pictures } = context;
  const logo = recommendedLogo(styleguide);
  const uploaded = logo.layout === 'uploaded';
  const describe = async (version: Logo | LogoVariant): Promise<object> => {
    const url = viewUrl(version);
    const picture = uploaded ? pictures.raster(url, UPLOADED_LOGO_PIXELS) : pictures.read(url);
    return { ...version, ...(await mount(context, url, picture)), ground: groundOf(version, styleguide) };
  };
  const arrangement = logo.variants.find((variant) => viewUrl(variant) === viewUrl(logo))?.arrangement ?? 'horizontal';
  return { main: await describe(logo), uploaded, arrangement, variants: await inTurn(logo.variants, describe) };
}

/** Mounts the brand's pictures, and describes them and its people for every template. */
export async function pictureData(context: KitContext): Promise<object> {
  const { styleguide, pictures, team } = context;
  return {
    stageIsDark: isStageDark(styleguide),
    logo: await logoData(context),
    images: await inTurn(ownImages(styleguide), async ({ url, alt }) => {
      return { ...(await mount(context, url, pictures.scene(url))), alt };
    }),
    icons: await inTurn(styleguide.icons, async ({ url, key, label }) => {
      return { ...(await mount(context, url, pictures.read(url))), key, label };
    }),
    patterns: await inTurn(styleguide.patterns, async ({ link, name, ground }) => {
      return { ...(await mount(context, link, pictures.read(link))), name, ground };
    }),
    people: await inTurn(team, async ({ image, ...member }) => {
      return { ...member, portrait: image && (await mount(context, image.url, pictures.portrait(image.url))) };
    }),
  };
}
