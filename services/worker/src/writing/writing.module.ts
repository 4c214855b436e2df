import { ModelModule } from '@brandwright/model';
import { Module } from '@nestjs/common';
import { AddWebsiteCopyJob } from './add-website-copy.job';
import { Copywriter } from './copywriter';
import { WriteCopyJob } from './write-copy.job';

@Module({ imports: [ModelModule], providers: [AddWebsiteCopyJob, Copywriter, WriteCopyJob] })
export class WritingModule {}
