import { LOGO_TUNING, type LogoDesign, type LogoPart, type LogoSketch } from '@brandwright/contracts';
import { ActionIcon, Button, NativeSelect } from '@brandwright/ui';
import { LockSimpleIcon } from '@phosphor-icons/react/LockSimple';
import { LockSimpleOpenIcon } from '@phosphor-icons/react/LockSimpleOpen';
import type { ReactElement } from 'react';
import styles from './workshop.module.css';

const LABELS = { symbol: 'Symbol', layout: 'Layout', construction: 'Construction', pairing: 'Typeface' };
const SLIDERS = [
  { key: 'tracking', label: 'Letter spacing', usual: 0, step: 0.01 },
  { key: 'symbolSize', label: 'Symbol size', usual: 1, step: 0.05 },
] as const;
const CASES = [
  { value: '', label: 'As designed' },
  { value: 'capitals', label: 'Capitals' },
  { value: 'typed', label: 'As typed' },
];

interface DesignControlsProps {
  sketch: LogoSketch;
  design: LogoDesign;
  locked: LogoPart[];
  onLock: (locked: LogoPart[]) => void;
  onChange: (design: LogoDesign) => void;
}

/** Each part of a logo with its lock, and the adjustments that its construction heeds. */
export function DesignControls({ sketch, design, locked, onLock, onChange }: DesignControlsProps): ReactElement {
  const change = (key: keyof LogoDesign, value: unknown): void => onChange({ ...design, [key]: value });

  function lock(part: LogoPart): ReactElement {
    const isLocked = locked.includes(part);
    return (
      <ActionIcon
        size="input-sm"
        variant={isLocked ? 'filled' : 'default'}
        aria-label={`Lock the ${LABELS[part].toLowerCase()}`}
        aria-pressed={isLocked}
        onClick={() => onLock(isLocked ? locked.filter((other) => other !== part) : [...locked, part])}
      >
        {isLocked ? <LockSimpleIcon aria-hidden /> : <LockSimpleOpenIcon aria-hidden />}
      </ActionIcon>
    );
  }

  return (
    <div className={styles.controls}>
      <p>Lock what you like, and Shuffle changes the rest.</p>
      {sketch.symbol && (
        <div className={styles.part}>
          <Button variant="default" onClick={() => change('seed', Math.random().toString(36).slice(2))}>
            Draw the {sketch.symbol} Another Way
          </Button>
          {lock('symbol')}
        </div>
      )}
      {(['layout', 'construction', 'pairing'] as const).map((part) => (
        <div key={part} className={styles.part}>
          <NativeSelect
            size="sm"
            label={LABELS[part]}
            data={sketch.choices[part]}
            value={design[part]}
            onChange={(event) => change(part, event.currentTarget.value)}
          />
          {lock(part)}
        </div>
      ))}
      {sketch.tunable.includes('letters') && (
        <NativeSelect
          size="sm"
          label="Case"
          data={CASES}
          value={design.letters ?? ''}
          onChange={(event) => change('letters', event.currentTarget.value || undefined)}
        />
      )}
      {SLIDERS.filter(({ key }) => sketch.tunable.includes(key)).map(({ key, label, usual, step }) => (
        <label key={key} className={styles.slider}>
          {label}
          <input
            type="range"
            {...LOGO_TUNING[key]}
            step={step}
            value={design[key] ?? usual}
            onChange={(event) => change(key, event.currentTarget.valueAsNumber)}
          />
        </label>
      ))}
    </div>
  );
}
