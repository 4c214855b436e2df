import { ModelModule } from '@brandwright/model';
import { Module } from '@nestjs/common';
import { BrandsModule } from '../brands/brands.module';
import { Composer } from './composer';
import { CopyEdits } from './copy-edits';
import { CopySources } from './copy-sources';
import { FactProposals } from './fact-proposals';
import { GenerationService } from './generation.service';
import { ModelAllowance } from './model-allowance';
import { Rewriter } from './rewriter';
import { Writer } from './writer';
import { WritingController } from './writing.controller';

@Module({
  imports: [BrandsModule, ModelModule],
  controllers: [WritingController],
  providers: [Composer, CopyEdits, CopySources, FactProposals, Rewriter, GenerationService, ModelAllowance, Writer],
  exports: [Composer, Writer],
})
export class WritingModule {}
