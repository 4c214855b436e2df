// Every remote bundles its own copy of this library, so the copies meet on the document.

/** While this names a user, the server refuses each call of this page that it would make as anyone else. */
export function actOnlyAs(userId: string | null): void {
  if (userId) document.documentElement.dataset.actingAs = userId;
  else delete document.documentElement.dataset.actingAs;
}

export function actingAsHeader(): Record<string, string> {
  const { actingAs } = document.documentElement.dataset;
  return actingAs ? { 'X-Acting-As': actingAs } : {};
}
