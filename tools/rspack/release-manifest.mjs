import { rspack } from '@rspack/core';

/** Writes `release.json`, from which the server tells whether a published build is whole and fits. */
export function releaseManifest(name, describe) {
  return (compiler) => {
    compiler.hooks.thisCompilation.tap('release-manifest', (compilation) => {
      const stage = rspack.Compilation.PROCESS_ASSETS_STAGE_REPORT;
      compilation.hooks.processAssets.tapPromise({ name: 'release-manifest', stage }, async (assets) => {
        const files = Object.keys(assets).filter((file) => assets[file].size() > 0);
        try {
          const manifest = JSON.stringify({ name, ...(await describe()), files: files.sort() }, null, 2);
          compilation.emitAsset('release.json', new rspack.sources.RawSource(manifest));
        } catch (error) {
          compilation.errors.push(new rspack.WebpackError(error.message));
        }
      });
    });
  };
}
