export function formatMoney({ cents, currency }: { cents: number; currency: string }): string {
  return (cents / 100).toLocaleString('en-US', { style: 'currency', currency });
}
