import { readdirSync } from 'node:fs';
import { toExamples, type Example } from './examples';

const PHRASING = new URL('src/phrasing/', import.meta.resolve('@brandwright/copywriter/package.json'));

/** Less than a written example’s, or the many templates would drown the claims. */
const TEMPLATE_WEIGHT = 0.5;

/** A niche's `called` holds patterns, and not phrasing. */
function stringsIn(data: unknown): string[] {
  if (typeof data === 'string') return [data];
  return Object.entries(data ?? {}).flatMap(([key, value]) => (key === 'called' ? [] : stringsIn(value)));
}

function expansionsOf(template: string): string[] {
  const choice = /\{([^{}]*)\}/.exec(template);
  if (!choice) return [template];
  return (choice[1] ?? '').split('|').flatMap((option) => expansionsOf(template.replace(choice[0], () => option)));
}

/** Everything that the composer can say, as harmless examples. A template's wordings share its weight. */
export async function stockWording(): Promise<Example[]> {
  const files = readdirSync(PHRASING, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
  const modules = await Promise.all(files.sort().map((file) => import(new URL(file, PHRASING).href)));
  const templates = stringsIn(modules)
    .flatMap((phrasing) => phrasing.split('\n'))
    .map((line) => line.trim().replace(/^([tmp]:)?((we|I):)?!?/, ''));
  const examples = [...new Set(templates)].flatMap((template) => {
    const wordings = expansionsOf(
      template.replace(/\$clients/gi, '{Acme|clients|investors}').replace(/~?\$\w+/g, 'Acme'),
    );
    return wordings.flatMap((wording) => toExamples(wording, 'harmless', 'stock', TEMPLATE_WEIGHT / wordings.length));
  });
  return [...new Map(examples.map((example) => [example.text, example])).values()];
}
