import { ModelModule } from '@brandwright/model';
import { Module } from '@nestjs/common';
import { ownedResource } from '../access/scopes';
import { BrandsModule } from '../brands/brands.module';
import { BoardEdits } from './board-edits';
import { BoardHistory } from './board-history';
import { BoardSets } from './board-sets';
import { BoardUndo } from './board-undo';
import { BoardsController } from './boards.controller';
import { BoardsService } from './boards.service';
import { CopyEdits } from './copy-edits';
import { CopyEditsController } from './copy-edits.controller';
import { BoardPhotos } from './design/board-photos';
import { DesignController } from './design/design.controller';
import { Designer } from './design/designer';
import { ImagesService } from './design/images.service';
import { PaletteService } from './design/palette.service';
import { Pexels } from './design/pexels';
import { SketchService } from './design/sketch.service';
import { Drafts } from './drafts';
import { Drawings } from './drawings';
import { FontFiles } from './font-files';
import { Siblings } from './siblings';
import { SubmissionController } from './submission.controller';
import { SubmissionService } from './submission.service';
import { SubmittedBoard } from './submitted-board';
import { FavoriteLogos } from './workshop/favorite-logos';
import { WorkshopController } from './workshop/workshop.controller';
import { WorkshopService } from './workshop/workshop.service';
import { Composer } from './writing/composer';
import { CopySources } from './writing/copy-sources';
import { FactProposals } from './writing/fact-proposals';
import { FactsController } from './writing/facts.controller';
import { GenerationService } from './writing/generation.service';
import { ModelAllowance } from './writing/model-allowance';
import { Rewriter } from './writing/rewriter';
import { Writer } from './writing/writer';
import { WritingController } from './writing/writing.controller';

const design = [BoardPhotos, Designer, ImagesService, PaletteService, Pexels, SketchService];
const writing = [Composer, CopySources, FactProposals, GenerationService, ModelAllowance, Rewriter, Writer];

@Module({
  imports: [BrandsModule, ModelModule],
  controllers: [
    BoardsController,
    CopyEditsController,
    DesignController,
    FactsController,
    SubmissionController,
    WorkshopController,
    WritingController,
  ],
  providers: [
    ...design,
    ...writing,
    BoardEdits,
    BoardHistory,
    BoardSets,
    BoardsService,
    BoardUndo,
    CopyEdits,
    Drafts,
    Drawings,
    FavoriteLogos,
    FontFiles,
    Siblings,
    SubmissionService,
    SubmittedBoard,
    WorkshopService,
    ownedResource(
      'boardId',
      'select boards.id as key, org_id from boards join brands on brands.id = brand_id where boards.id = any($1)',
    ),
  ],
  exports: [Composer, Drafts, Drawings],
})
export class BoardsModule {}
