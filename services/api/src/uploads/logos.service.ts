import type { LogoState, ParsedOf, Upload } from '@brandwright/contracts';
import { Database, UploadRow, type LogoFindings, type UploadContent } from '@brandwright/database';
import { Storage } from '@brandwright/storage';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { invalid, notFound } from '../http/api-error';
import { FileInspector } from './file-inspector';
import { UploadsService } from './uploads.service';

type Examined = UploadContent & { picture: NonNullable<UploadContent['picture']>; findings: LogoFindings };

/** What a firm may do to its own logo without redrawing it: lift a white ground, and say which part is its mark. */
@Injectable()
export class LogosService {
  constructor(
    private readonly database: Database,
    private readonly storage: Storage,
    private readonly inspector: FileInspector,
    private readonly uploads: UploadsService,
  ) {}

  async describe(id: string): Promise<LogoState> {
    const { picture, findings } = await this.examined(id);
    const { width, height, ground, mark = null } = picture;
    const { fault, whiteGround, suggestedMark } = findings;
    return { width, height, ground, fault, white_ground: whiteGround, mark, suggested_mark: suggestedMark };
  }

  /** The result is a new upload, since boards and kits may rest on this one. */
  async adjust(caller: Caller, id: string, body: ParsedOf<'POST /v1/uploads/:uploadId/logo', 'body'>): Promise<Upload> {
    const { original, shown, picture, findings } = await this.examined(id);
    const { lift_ground: lift = findings.whiteGround === 'lifted', mark: region = picture.mark } = body;
    if (lift && !findings.whiteGround) throw invalid('lift_ground', 'needs a logo on a plain white ground');

    const before = { shown: await this.uploads.load(shown), picture };
    const mark = region && (await this.inspector.run('fitMark', { shown: before.shown.bytes, region }));
    if (region && !mark) throw invalid('mark', 'must hold some of the logo');
    const isSame = lift === (findings.whiteGround === 'lifted');
    const after = isSame ? before : await this.inspector.run('changeGround', { shown: before.shown.bytes, lift });
    return this.uploads.derive(
      caller,
      id,
      {
        original: await this.uploads.load(original),
        shown: after.shown,
        picture: { ...after.picture, mark: mark ?? undefined },
      },
      { ...findings, whiteGround: findings.whiteGround && (lift ? 'lifted' : 'kept') },
    );
  }

  /** A picture is examined when that is first asked for. */
  private async examined(id: string): Promise<Examined> {
    const content = await this.uploads.content(id);
    const { original, shown, picture } = content;
    if (!picture) throw notFound('This upload is not a picture.');
    if (content.findings) return { ...content, picture, findings: content.findings };
    const findings = await this.inspector.run('examineLogo', {
      shown: await this.storage.read(shown.key),
      svg: original.contentType === 'image/svg+xml' ? await this.storage.read(original.key) : undefined,
    });
    await this.database.repository(UploadRow).update(id, { content: { ...content, findings } });
    return { ...content, picture, findings };
  }
}
