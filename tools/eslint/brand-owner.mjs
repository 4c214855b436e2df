// Holds the rest of the code to what libs/server/brands owns: see "A brand" in docs/architecture.md.

const ROWS = '/^(Brand|Board|BrandVersion|ChangeRequest)Row$/';
const WRITE =
  '/\\b(insert\\s+into|update|delete\\s+from|truncate)\\s+(brands|boards|brand_versions|change_requests)\\b/i';
const STATUS = '/^(incomplete|pending|complete)$/';
const SQL_COMPARISON = "/status\\s*(=|<>|!=|in\\s*\\()\\s*'(incomplete|pending|complete)'/i";

const inText = (pattern) => [`Literal[value=${pattern}]`, `TemplateElement[value.raw=${pattern}]`];
const isStatus = (side) =>
  `:matches([${side}.name="status"], [${side}.property.name="status"], [${side}.expression.property.name="status"])`;

const forbid = (message, selectors) => ({
  meta: { type: 'problem', schema: [] },
  create: (context) =>
    Object.fromEntries(selectors.map((selector) => [selector, (node) => context.report({ node, message })])),
});

export const brandOwner = {
  rules: {
    'one-writer': forbid(
      'Write with BrandWriter, and read with Brands, Boards or Versions, from @brandwright/brands.',
      [`ImportSpecifier[imported.name=${ROWS}]`, ...inText(WRITE)],
    ),
    'no-status-comparison': forbid(
      "Ask for an act: allows(brand, act) on the server, or the brand's acts in a screen.",
      [
        `BinaryExpression${isStatus('left')}[right.value=${STATUS}]`,
        `BinaryExpression${isStatus('right')}[left.value=${STATUS}]`,
        `SwitchStatement${isStatus('discriminant')} > SwitchCase[test.value=${STATUS}]`,
        `ObjectExpression > Property[key.name="status"] > Literal[value=${STATUS}]`,
        ...inText(SQL_COMPARISON),
      ],
    ),
  },
};
