import { drawingBase, type Styleguide } from '@brandwright/contracts';
import { Database, DrawingRow } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import sharp from 'sharp';
import { notFound } from '../http/api-error';

const RASTER_SIDE = 1600;

/** The engine's SVGs. Their PNG and JPG forms are made when asked for, since few ever are. */
@Injectable()
export class Drawings {
  constructor(private readonly database: Database) {}

  async keep(brandId: string, drawings: Record<string, string>): Promise<void> {
    if (Object.keys(drawings).length === 0) return;
    await this.database.query(
      'insert into drawings (brand_id, name, svg) select $1, key, value from json_each_text($2) on conflict do nothing',
      [brandId, JSON.stringify(drawings)],
    );
  }

  /** For drawings that were kept outside the brand's lock, where a pruning may have taken some since. */
  async keepMissing(brandId: string, drawings: Record<string, string>): Promise<void> {
    const { rows } = await this.database.query<{ name: string }>(
      'select name from drawings where brand_id = $1 and name = any($2)',
      [brandId, Object.keys(drawings)],
    );
    const stored = new Set(rows.map(({ name }) => name));
    await this.keep(brandId, Object.fromEntries(Object.entries(drawings).filter(([name]) => !stored.has(name))));
  }

  /** What the engine needs to repaint these looks' logos, or to set another name in them. */
  async ofLogos(brandId: string, styleguides: Styleguide[]): Promise<Record<string, string>> {
    const names = styleguides
      .flatMap(({ logos }) => logos.flatMap(({ variants }) => variants))
      .filter(({ coloring }) => coloring === 'color' || coloring === 'reversed')
      .map(({ svg }) => svg?.url.slice(drawingBase(brandId).length));
    const { rows } = await this.database.query<Pick<DrawingRow, 'name' | 'svg'>>(
      'select name, svg from drawings where brand_id = $1 and name = any($2)',
      [brandId, names],
    );
    return Object.fromEntries(rows.map(({ name, svg }) => [name, svg]));
  }

  async read(brandId: string, file: string): Promise<{ content: Buffer | string; contentType: string }> {
    const [, name, format] = /^([\w-]+)\.(svg|png|jpg)$/.exec(file) ?? [];
    const drawing = name && (await this.database.repository(DrawingRow).findOneBy({ brandId, name: `${name}.svg` }));
    if (!drawing) throw notFound();
    if (format === 'svg') return { content: drawing.svg, contentType: 'image/svg+xml' };

    const picture = sharp(Buffer.from(drawing.svg)).resize(RASTER_SIDE, RASTER_SIDE, { fit: 'inside' });
    if (format === 'png') return { content: await picture.png().toBuffer(), contentType: 'image/png' };
    const background = /^<svg[^>]* data-ground="(#[\da-f]{6})"/i.exec(drawing.svg)?.[1] ?? '#ffffff';
    return {
      content: await picture.flatten({ background }).jpeg({ quality: 92 }).toBuffer(),
      contentType: 'image/jpeg',
    };
  }
}
