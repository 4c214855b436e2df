import { isPrimaryPale, PRINT_SIZES, type Logo, type LogoVariant } from '@brandwright/contracts';
import { colorValues } from '../color-values';
import { isMachineFault } from '../machine-fault';
import { bareGrounds, groundOf, viewUrl, type Scheme } from '../pictures/brand-pictures';
import { darkStage, lightGround } from '../pictures/choose-logo';
import type { Picture, Pictures } from '../pictures/pictures';
import type { KitBrand } from '../plan/kit-brand';
import type { Task } from '../plan/task';
import type { Compiler, Mounted } from './compilers';

const UPLOADED_LOGO_PIXELS = 1200;

type Mount = (url: string, picture: Promise<Picture>) => Promise<Mounted>;

/** One at a time: a large team's photographs would not fit in memory together. */
async function inTurn<Item>(
  items: Item[] | undefined,
  toData: (item: Item) => Promise<object>,
): Promise<object[] | undefined> {
  if (!items) return undefined;
  const list = [];
  for (const item of items) list.push(await toData(item));
  return list;
}

async function logoData(logo: Logo, scheme: Scheme, pictures: Pictures, mount: Mount): Promise<object> {
  const uploaded = logo.layout === 'uploaded';
  const describe = async (version: Logo | LogoVariant): Promise<object> => {
    const url = viewUrl(version);
    const picture = uploaded ? pictures.raster(url, UPLOADED_LOGO_PIXELS) : pictures.read(url);
    const kind = 'coloring' in version && { arrangement: version.arrangement, coloring: version.coloring };
    return { ...kind, ...(await mount(url, picture)), ground: groundOf(version, scheme) };
  };
  const arrangement = logo.variants.find((variant) => viewUrl(variant) === viewUrl(logo))?.arrangement ?? 'horizontal';
  return {
    main: await describe(logo),
    uploaded,
    bareOn: bareGrounds(logo, scheme),
    arrangement,
    variants: await inTurn(logo.variants, describe),
  };
}

/** What a template knows as `brand`: what its task reads, with the pictures mounted. */
export async function templateData(seen: Task['brand'], pictures: Pictures, compiler: Compiler): Promise<object> {
  const brand = seen as Partial<KitBrand>;
  const { fonts, colors, palette, style, logo } = brand;
  if (!fonts || !colors || !palette) return brand;

  // A picture that cannot be read gets a path with nothing behind it, so that only the files that show it fail.
  const mount: Mount = async (url, picture) => {
    try {
      return compiler.mount(await picture);
    } catch (error) {
      if (isMachineFault(error)) throw error;
      return { path: `/unreadable${url}`, width: 1, height: 1 };
    }
  };
  const iconData = async ({ url, key, label }: KitBrand['icons'][number]): Promise<object> => {
    return { ...(await mount(url, pictures.read(url))), key, label };
  };
  const scheme = { colors, palette };
  return {
    ...brand,
    print: PRINT_SIZES,
    palette: { ...palette, name: brand.paletteName, swatches: palette.swatches.map(colorValues) },
    primaryIsPale: isPrimaryPale(scheme),
    darkStage: logo && style && darkStage({ ...scheme, logo, style }),
    lightGround: logo && lightGround({ ...scheme, logo }),
    logo: logo && (await logoData(logo, scheme, pictures, mount)),
    images: await inTurn(brand.images, async ({ url, alt }) => ({ ...(await mount(url, pictures.scene(url))), alt })),
    icons: await inTurn(brand.icons, iconData),
    services: await inTurn(brand.services, iconData),
    patterns: await inTurn(brand.patterns, async ({ link, name, ground }) => {
      return { ...(await mount(link, pictures.read(link))), name, ground };
    }),
    people: await inTurn(brand.people, async ({ image, ...member }) => {
      return { ...member, portrait: image && (await mount(image.url, pictures.portrait(image.url))) };
    }),
  };
}
