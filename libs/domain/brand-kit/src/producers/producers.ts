import type { ProducerName } from '../plan/reads';
import type { Producer } from '../producer';
import { packet, packetLikeness } from './compliance-packet';
import * as documents from './documents';
import * as fonts from './fonts';
import * as graphics from './graphics';
import * as logos from './logos';
import * as marks from './marks';
import * as officeArtwork from './office-artwork';
import * as social from './social';
import * as stationery from './stationery';

export const PRODUCERS: { [Name in ProducerName]: Producer<Name> } = {
  ...documents,
  ...fonts,
  ...graphics,
  ...logos,
  ...marks,
  ...officeArtwork,
  ...social,
  ...stationery,
  packet,
  packetLikeness,
};
