import { z } from 'zod';
import { flag } from '../setting-types';

const error = 'must be IP addresses, with commas between them';

export const prefillSettings = z.object({
  PREFILL_WEBSITES: flag.default(true),
  /** Private addresses that may be read all the same, such as that of a host for staged sites. */
  PREFILL_PRIVATE_ADDRESSES: z
    .string()
    .transform((list) => list.split(',').map((address) => address.trim()))
    .refine((list) => list.every((address) => z.union([z.ipv4(), z.ipv6()]).safeParse(address).success), { error })
    .default([]),
});
