import type { Outcome } from '@brandwright/brand-kit/plan';
import { Database } from '@brandwright/database';
import { Injectable } from '@nestjs/common';

type Rendering = Omit<Outcome, 'faults'> & { inputs_hash: string };

const FIND = 'select inputs_hash, parts, unprintable from renderings where brand_id = $1 and inputs_hash = any($2)';
const KEEP = `
  insert into renderings (brand_id, inputs_hash, parts, unprintable)
  select $1, * from json_to_recordset($2) as given (inputs_hash text, parts json, unprintable json)
  order by inputs_hash
  on conflict (brand_id, inputs_hash) do update set parts = excluded.parts, unprintable = excluded.unprintable`;

/** What has been rendered for a brand, under the hash of its inputs. Losing any of it only costs a render. */
@Injectable()
export class Renderings {
  constructor(private readonly database: Database) {}

  async find(brandId: string, hashes: string[]): Promise<Map<string, Outcome>> {
    const { rows } = await this.database.query<Rendering>(FIND, [brandId, hashes]);
    return new Map(rows.map(({ inputs_hash, ...made }) => [inputs_hash, { ...made, faults: [] }]));
  }

  /** An outcome with a fault is left out, so that the next kit tries again. */
  async keep(brandId: string, outcomes: Map<string, Outcome>): Promise<void> {
    const whole = [...outcomes].filter(([, { faults }]) => faults.length === 0);
    const rows = whole.map(([inputs_hash, { parts, unprintable }]) => ({ inputs_hash, parts, unprintable }));
    await this.database.query(KEEP, [brandId, JSON.stringify(rows)]);
  }
}
