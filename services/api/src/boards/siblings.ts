import { findClashes } from '@brandwright/brand-engine/clashes';
import { Brands, Versions } from '@brandwright/brands';
import { combinationOf, type Combination, type Styleguide } from '@brandwright/contracts';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';

export interface Sibling {
  name: string;
  combination: Combination;
}

/** The submitted looks of the other client firms of a firm's parent. A parent firm has none. */
@Injectable()
export class Siblings {
  // A version never changes, and a large network's would be too many to read for every shuffle.
  private readonly byVersion = new LRUCache<string, Combination>({ max: 20_000 });

  constructor(
    private readonly versions: Versions,
    private readonly brands: Brands,
  ) {}

  async of(orgId: string): Promise<Sibling[]> {
    const rows = await this.brands.submittedBySiblings(orgId);
    const unknown = rows.map(({ versionId }) => versionId).filter((id) => !this.byVersion.has(id));
    if (unknown.length > 0) {
      const versions = await this.versions.some(unknown, 'styleguide');
      for (const { id, styleguide } of versions) this.byVersion.set(id, combinationOf(styleguide));
    }
    return rows.flatMap(({ name, versionId }) => {
      const combination = this.byVersion.get(versionId);
      return combination ? [{ name, combination }] : [];
    });
  }
}

/** For the experts alone, since client firms never see each other. */
export function namedClashes(styleguide: Styleguide, siblings: Sibling[]): string[] {
  const own = combinationOf(styleguide);
  return siblings.flatMap(({ name, combination }) =>
    findClashes(own, [combination]).map((clash) => `${clash} That firm is ${name}.`),
  );
}
