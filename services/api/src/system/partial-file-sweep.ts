import { DAY, type Sweep } from '@brandwright/runtime';
import { Storage } from '@brandwright/storage';
import { Injectable } from '@nestjs/common';

/** Removes what writes left behind when their process was killed. No write takes a day. */
@Injectable()
export class PartialFileSweep implements Sweep {
  constructor(private readonly storage: Storage) {}

  sweep(): Promise<void> {
    return this.storage.removePartial(new Date(Date.now() - DAY));
  }
}
