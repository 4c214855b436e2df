import { findClashes, type Declaration } from '@brandwright/contracts';
import type { ReleaseRow } from '@brandwright/database';
import { questionnaireVersion } from '@brandwright/questionnaire';
import { Injectable } from '@nestjs/common';
import { satisfies } from 'semver';
import { conflict } from '../http/api-error';
import { liveRelease } from './pointer';
import { Releases } from './releases';
import { Remotes } from './remotes';

const QUESTIONNAIRE = '@brandwright/questionnaire';

type Candidate = Pick<ReleaseRow, 'name' | 'shared' | 'declaration'>;

/** One sentence for each library that a remote needs in another version than is provided. */
function findMismatches({ shared, declaration }: Candidate, provided: Record<string, string>): string[] {
  const { [QUESTIONNAIRE]: questionnaire, ...singletons } = shared;
  const mismatches = Object.entries(singletons).flatMap(([singleton, range]) => {
    const version = Object.hasOwn(provided, singleton) ? provided[singleton] : undefined;
    if (version && satisfies(version, range)) return [];
    return `It needs ${singleton} ${range}, but the live shell has ${version ?? 'none'}.`;
  });
  const isFlow = questionnaire !== undefined || declaration?.addresses.some(({ flow }) => flow);
  if (isFlow && questionnaire !== questionnaireVersion()) {
    const versions = `Its questionnaire is ${questionnaire ?? 'unknown'} and the server's is ${questionnaireVersion()}`;
    mismatches.push(`${versions}, so it could lose answers.`);
  }
  return declaration ? mismatches : [...mismatches, 'It declares no addresses.'];
}

/** Whether a release can run here. The same check holds at a publish, at every move and after an upgrade. */
@Injectable()
export class Fit {
  constructor(
    private readonly remotes: Remotes,
    private readonly releases: Releases,
  ) {}

  /** What is wrong whichever other remotes are live. */
  async mismatches(release: Candidate): Promise<string[]> {
    return findMismatches(release, await this.provided());
  }

  async runs(name: string, id: string): Promise<boolean> {
    return (await this.mismatches(await this.releases.find(name, id))).length === 0;
  }

  /** Gives what finds all that is wrong with a release of this remote, as things stand now. */
  async checker(name: string): Promise<(release: Candidate) => string[]> {
    const provided = await this.provided();
    const others = await this.others(name);
    return (release) => [
      ...findMismatches(release, provided),
      ...(release.declaration ? findClashes(release.declaration, others) : []),
    ];
  }

  /** None for a remote that is left with no release. */
  async problemsOf(name: string, id: string | null): Promise<string[]> {
    return id ? (await this.checker(name))(await this.releases.find(name, id)) : [];
  }

  async require(release: Candidate): Promise<void> {
    const problems = (await this.checker(release.name))(release);
    if (problems.length > 0) throw conflict('incompatible', `The release does not fit. ${problems.join(' ')}`);
  }

  private async provided(): Promise<Record<string, string>> {
    return (await this.releases.liveShell())?.shared ?? {};
  }

  /** What any firm has of the other remotes. */
  private async others(except: string): Promise<[string, Declaration][]> {
    const others: [string, Declaration][] = [];
    for (const remote of await this.remotes.list()) {
      for (const id of remote.name === except ? [] : [liveRelease(remote), remote.trial?.release]) {
        const declaration = id && (await this.releases.find(remote.name, id)).declaration;
        if (declaration) others.push([remote.name, declaration]);
      }
    }
    return others;
  }
}
