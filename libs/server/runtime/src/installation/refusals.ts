import { StartupError } from '@brandwright/config';
import { embeddedFolder } from '@brandwright/database';
import { ID_FILE, type Halves } from './halves';

type Places = Pick<Halves, 'config' | 'storage'>;

const RESTORE = 'restore a backup (npm run restore -- FILE.zip)';

function databasePlace({ config: { settings } }: Places): string {
  return settings.DATABASE_URL ? 'the database that DATABASE_URL names' : embeddedFolder(settings.DATA_DIR);
}

const override = (id: string, { storage }: Places): string =>
  `write ${id} into a file named ${ID_FILE} in ${storage.place}`;

export function databaseIsMissing(places: Places): StartupError {
  return new StartupError(
    `The database is missing: ${places.storage.place} holds an installation's files, but there is no data in ${databasePlace(places)}.\n` +
      `Check DATABASE_URL and DATA_DIR, put the database back, or ${RESTORE}.\n` +
      'To move to another database, back up with the old settings and restore with the new. For a new installation, ' +
      'name an empty DATA_DIR or S3_BUCKET.',
  );
}

export function filesAreMissing(id: string, places: Places): StartupError {
  return new StartupError(
    `The files are missing: ${databasePlace(places)} holds an installation, but ${places.storage.place} is not where it kept its files.\n` +
      `Check DATA_DIR and S3_BUCKET, put the files back, or ${RESTORE} into a new installation.\n` +
      `If they are lost for good, ${override(id, places)} to go on without them.`,
  );
}

export function halvesDiffer(id: string, places: Places): StartupError {
  return new StartupError(
    `The database and the files do not belong together: ${databasePlace(places)} holds the installation ${id}, but the ` +
      `files in ${places.storage.place} are another's, or a restore has given them to another database.\n` +
      'Check DATABASE_URL, DATA_DIR and S3_BUCKET. To move to another database or storage, back up and restore.\n' +
      `If they do belong together, ${override(id, places)}.`,
  );
}

export function storageIsTaken({ storage }: Places): StartupError {
  return new StartupError(
    `The files in ${storage.place} are another installation's. Restore into a new DATA_DIR or an empty bucket.`,
  );
}
