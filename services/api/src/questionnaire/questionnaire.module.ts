import { ModelModule } from '@brandwright/model';
import { Module } from '@nestjs/common';
import { UploadsModule } from '../uploads/uploads.module';
import { DictationController } from './dictation/dictation.controller';
import { DictationGateway } from './dictation/dictation.gateway';
import { Recordings } from './dictation/recordings';
import { Speech } from './dictation/speech';
import { ErasedAnswersController } from './erased-answers.controller';
import { PrefillController } from './prefill/prefill.controller';
import { PrefillService } from './prefill/prefill.service';
import { SiteReader } from './prefill/site-reader';
import { SourceReader } from './prefill/source-reader';
import { WebClient } from './prefill/web-client';
import { RatingController } from './rating/rating.controller';
import { RatingService } from './rating/rating.service';
import { Proofreader } from './spelling/proofreader';
import { SpellingController } from './spelling/spelling.controller';

@Module({
  imports: [ModelModule, UploadsModule],
  controllers: [DictationController, ErasedAnswersController, PrefillController, RatingController, SpellingController],
  providers: [
    DictationGateway,
    PrefillService,
    Proofreader,
    RatingService,
    Recordings,
    SiteReader,
    SourceReader,
    Speech,
    WebClient,
  ],
})
export class QuestionnaireModule {}
