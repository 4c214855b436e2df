import type { Brand } from '@brandwright/contracts';
import type { Database } from '@brandwright/database';

type Progress = NonNullable<Brand['progress']>;

const READ = `
  select
    (select slide from brand_progress where brand_id = $1 and user_id = $2),
    coalesce((select tabs from brand_progress where brand_id = $1 and user_id = $2), '{}') as tabs,
    (select json_build_object('revision', restart_revision, 'by', users.name)
      from brand_progress join users on users.id = user_id
      where brand_id = $1 and restart_revision is not null order by restart_revision desc limit 1) as restart`;

/** Read this after the answers, so that it knows of every save that is in them. */
export async function readOwnProgress(database: Database, brandId: string, userId: string): Promise<Brand['progress']> {
  return (await database.query<Progress>(READ, [brandId, userId])).rows[0];
}
