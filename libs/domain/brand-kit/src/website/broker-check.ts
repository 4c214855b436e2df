import type { Practice } from '../kit';

export const BROKER_CHECK = {
  url: 'https://brokercheck.finra.org/',
  sentence: 'Check the background of this firm and its professionals on FINRA’s BrokerCheck',
};

/** FINRA Rule 2210(d)(8) asks it of a broker-dealer's website, and a hybrid firm is one too. */
export function needsBrokerCheck({ operatingModel }: Pick<Practice, 'operatingModel'>): boolean {
  return operatingModel !== 'ria';
}
