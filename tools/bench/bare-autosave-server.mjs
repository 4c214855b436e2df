// The least that a save could cost: node:http and pg, running the api's three statements and nothing else.
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import pg from 'pg';

/** Read from the api's source, so that the two cannot drift apart. */
const statement = (file, name) =>
  new RegExp(`${name} = \`([^\`]+)\``).exec(readFileSync(`services/api/src/${file}`, 'utf8'))[1];
const FIND_CALLER = statement('identity/sessions.ts', 'FIND_CALLER');
const { SAVE_ANSWERS } = process.env;
const FIND_FIRM =
  'select resource.*, orgs.parent_id from (select id as key, org_id from brands where id = any($1)) resource join orgs on orgs.id = resource.org_id';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, max: 10 });

createServer(async (request, response) => {
  const brandId = request.url.split('/').at(-1);
  const [caller] = (await pool.query(FIND_CALLER, [[hash('sha256', request.headers.cookie.split('=')[1])]])).rows;
  const [firm] = (await pool.query(FIND_FIRM, [[brandId]])).rows;
  if (caller.orgId !== firm.org_id) return response.writeHead(404).end();
  const body = await json(request);
  const values = [
    brandId,
    body.survey_answers,
    body.currentSlide,
    body.base_revision,
    false,
    caller.id,
    body.tab ?? '',
  ];
  const { rows } = await pool.query(SAVE_ANSWERS, values);
  response.setHeader('content-type', 'application/json').end(JSON.stringify({ status: 'ok', data: rows[0] }));
}).listen(Number(process.env.PORT), '127.0.0.1', () => console.log('Listening'));
