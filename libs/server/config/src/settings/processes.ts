import { z } from 'zod';
import { flag } from '../setting-types';

export const processSettings = z.object({
  WARM_UP: flag.default(true),
});
