const MESSAGES = {
  refused: 'The language model declined to answer.',
  cut_off: 'The language model’s reply was cut off.',
  malformed: 'The language model’s reply was not in the form asked for.',
  busy: 'The language model is busy.',
  timeout: 'The language model did not answer in time.',
  unavailable: 'The language model could not be reached.',
  rejected: 'The language model’s service rejected the request. Its key or model name may be wrong.',
};

export type ModelFailure = keyof typeof MESSAGES;

/** Why a model gave no usable reply. The message is fit to show, and holds nothing that the service sent. */
export class ModelError extends Error {
  override readonly name = 'ModelError';

  constructor(
    readonly failure: ModelFailure,
    /** The provider's own, without a word of what it was sent. For the log. */
    readonly reason?: string,
  ) {
    super(MESSAGES[failure]);
  }

  /** Whether the service is at fault, so that asking for something else would fail too. */
  get outage(): boolean {
    return !['refused', 'cut_off', 'malformed'].includes(this.failure);
  }
}
