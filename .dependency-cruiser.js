// The rules that ESLint, which reads one file at a time, cannot hold.

/** The api's folders, lowest first, as in docs/architecture.md. */
const API_LAYERS = (
  'http access system audit mail identity remotes firms billing uploads questionnaire ' +
  'brands boards kits review details compliance launch home-office export'
).split(' ');

const apiRules = API_LAYERS.map((folder, index) => ({
  name: `${folder}-imports-a-higher-layer`,
  severity: 'error',
  from: { path: `^services/api/src/${folder}/` },
  to: { path: '^services/api/src/', pathNot: `^services/api/src/(${API_LAYERS.slice(0, index + 1).join('|')})/` },
}));

export default {
  forbidden: [
    { name: 'folder-cycle', severity: 'error', scope: 'folder', from: {}, to: { circular: true } },
    {
      name: 'api-folder-has-no-layer',
      severity: 'error',
      from: {},
      to: { path: `^services/api/src/(?!(${API_LAYERS.join('|')})/)[^/]+/` },
    },
    ...apiRules,
  ],
  options: {
    includeOnly: '/src/',
    exclude: '\\.test\\.tsx?$|/(test|dist|node_modules)/',
    // Imports of types count too.
    tsPreCompilationDeps: true,
  },
};
