import { resetSuperuser } from '@brandwright/api/first-superuser';
import { withPlatform } from '@brandwright/runtime';

await withPlatform({ defaults: { LOG_LEVEL: 'warn' } }, resetSuperuser);
