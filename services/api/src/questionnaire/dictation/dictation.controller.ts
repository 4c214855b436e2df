import { Controller } from '@nestjs/common';
import { Endpoint, type Reply } from '../../access/endpoint';
import { SIGNED_IN } from '../../access/policy';
import { Speech } from './speech';

@Controller()
export class DictationController {
  constructor(private readonly speech: Speech) {}

  @Endpoint('GET /v1/dictation', SIGNED_IN)
  async describe(): Reply<'GET /v1/dictation'> {
    const obstacle = this.speech.findObstacle();
    return obstacle ? { source: null, reason: obstacle.message } : { source: this.speech.source, reason: null };
  }
}
