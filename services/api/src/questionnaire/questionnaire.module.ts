import { ModelModule } from '@brandwright/model';
import { Module } from '@nestjs/common';
import { DictationController } from './dictation/dictation.controller';
import { DictationGateway } from './dictation/dictation.gateway';
import { Recordings } from './dictation/recordings';
import { Speech } from './dictation/speech';
import { ErasedAnswersController } from './erased-answers.controller';
import { RatingController } from './rating/rating.controller';
import { RatingService } from './rating/rating.service';
import { Proofreader } from './spelling/proofreader';
import { SpellingController } from './spelling/spelling.controller';

@Module({
  imports: [ModelModule],
  controllers: [DictationController, ErasedAnswersController, RatingController, SpellingController],
  providers: [DictationGateway, Proofreader, RatingService, Recordings, Speech],
})
export class QuestionnaireModule {}
