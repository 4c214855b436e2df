// Columns are named one by one, so that no password hash, token or key can enter an export by being added to a table.

/** By file name. `$1` is the firm. */
export const FIRM_RECORDS: Record<string, string> = {
  firm: 'select id, name, type, parent_id, tier, seat_cap, created_at from orgs where id = $1',
  team: 'select id, name, email, role, status, created_at from users where org_id = $1 order by created_at',
  subscription: 'select subscription from billing_accounts where org_id = $1',
  requests:
    'select kind, requester, hours, note, state, created_at from firm_requests where org_id = $1 order by created_at',
  'client-rules': 'select disclosure, banned_terms from home_office_rules where org_id = $1',
  activity:
    'select action, actor, acting_as, summary, created_at from audit_events where org_id = $1 order by created_at',
};

/** By file name. `$1` is the brand. */
export const BRAND_RECORDS: Record<string, string> = {
  brand: 'select id, name, status, version_id, website_provider, submitted_at, created_at from brands where id = $1',
  boards: `select boards.id, attribute, styleguide, passages from brands
    join boards on boards.id = any(brands.board_ids) where brands.id = $1`,
  'favorite-logos': 'select design, created_at from favorite_logos where brand_id = $1 order by created_at',
  versions: `select id, number, origin, author_id, facts, rules, styleguide, passages, revision_status, feedback,
    overrides, created_at from brand_versions where brand_id = $1 order by number`,
  'change-requests':
    'select cycle, author_id, comments, created_at from change_requests where brand_id = $1 order by cycle',
  approvals: `select kit_id, version_number, manifest_hash, findings, sent_to, sent_by, message, request.created_at as sent_at,
      coalesce((select delivery from mail_messages where link_hash = token_hash), 'sent') as delivery,
      case when self.id is null then decision else 'self-approved' end as decision, name, title, comments, signed_in_as,
      outcome.created_at as decided_at, lifted_by, lift.reason as lift_reason, lift.created_at as lifted_at
    from approval_requests request left join approval_outcomes outcome on outcome.request_id = request.id
      left join self_approvals self on self.request_id = request.id
      left join return_lifts lift on lift.request_id = request.id
    where brand_id = $1 order by request.created_at`,
  'share-links':
    'select label, own_files, opened_at, created_at from share_links where brand_id = $1 order by created_at',
  'erased-answers': 'select answers, erased_at from erased_answers where brand_id = $1',
};
