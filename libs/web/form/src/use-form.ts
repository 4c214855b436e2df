import { refreshed } from '@brandwright/api-client';
import { toast } from '@brandwright/toast';
import { confirm } from '@brandwright/ui';
import { useForm as useFields } from '@mantine/form';
import { useState, type ChangeEvent, type SyntheticEvent } from 'react';
import { describeRefusal } from './describe-refusal';

type Values = Record<string, string | boolean>;
type KeyOf<Shape, Value> = string & { [Key in keyof Shape]: Shape[Key] extends Value ? Key : never }[keyof Shape];

interface FormOptions<Shape> {
  /** What is saved, or what a new form starts with, named as in the call's body. A field follows it until it is typed in. */
  values: Shape;
  /** Shown on the fields, and in what the server says of them. */
  labels: Partial<Record<string, string>>;
  /** These must hold more than spaces. */
  required?: readonly NoInfer<KeyOf<Shape, string>>[];
  /** What it throws is shown, and the fields keep their text. */
  onSubmit: (values: Shape, submitter: HTMLElement | null) => Promise<unknown>;
  /** Asked before the submit. */
  question?: (values: Shape) => Parameters<typeof confirm>[0];
  /** What was typed stays after a submit. Otherwise the fields return to `values`. */
  keepsValues?: boolean;
}

interface FieldProps {
  name: string;
  label: string | undefined;
  error: string | undefined;
  onChange: (change: ChangeEvent<unknown> | string) => void;
}

export interface TextFieldProps extends FieldProps {
  value: string;
  required: boolean;
  withAsterisk: boolean;
  errorProps: { role: 'alert' };
}

/** What the frame needs of a form. */
export interface FormStatus {
  isComplete: boolean;
  isChanged: boolean;
  isPending: boolean;
  /** Whether the last submit succeeded. */
  isSent: boolean;
  /** What was wrong with the last submit and belongs to no field. */
  problem: string | null;
  submit: (event: SyntheticEvent<HTMLFormElement, SubmitEvent>) => void;
  reset: () => void;
}

export interface FormState<Shape> extends FormStatus {
  values: Shape;
  set: <Key extends keyof Shape & string>(name: Key, value: Shape[Key]) => void;
  /** The props of a text field, a select or a radio group. */
  field: (name: KeyOf<Shape, string>) => TextFieldProps;
  checkbox: (name: KeyOf<Shape, boolean>) => FieldProps & { checked: boolean };
}

/** A form's values and its submission. Only what was typed is held, so fresh data shows at once and overwrites nothing. */
export function useForm<Shape extends Record<keyof Shape, string | boolean>>(
  options: FormOptions<Shape>,
): FormState<Shape> {
  const { labels, required = [], question, onSubmit, keepsValues } = options;
  const saved: Values = options.values;
  const typed = useFields<Partial<Values>>({ initialValues: {} });
  const [outcome, setOutcome] = useState<{ isSent?: boolean; problem?: string }>({});
  const values = Object.fromEntries(Object.entries(saved).map(([name, value]) => [name, typed.values[name] ?? value]));

  function refuse(error: Error, element: HTMLFormElement): void {
    const problems = describeRefusal(error, labels);
    if (!element.isConnected) return void toast.error(problems.map(({ message }) => message).join(' '));
    const controlOf = (field = ''): HTMLElement | null => element.querySelector(`[name="${field}"]`);
    const placed = problems.filter(({ field }) => controlOf(field));
    const others = problems.filter((problem) => !placed.includes(problem));
    typed.setErrors(Object.fromEntries(placed.map(({ field, message }) => [field, message])));
    controlOf(placed[0]?.field)?.focus();
    setOutcome({ problem: others.map(({ message }) => message).join(' ') });
  }

  async function send(element: HTMLFormElement, submitter: HTMLElement | null): Promise<void> {
    setOutcome({});
    try {
      await onSubmit(values as Shape, submitter);
      await refreshed();
      setOutcome({ isSent: true });
      // What was typed while the call was on its way is not saved, and stays.
      const sent = Object.entries(typed.getValues()).filter(([name, value]) => value === values[name]);
      if (!keepsValues) typed.setValues(Object.fromEntries(sent.map(([name]) => [name, undefined])));
    } catch (error) {
      refuse(error as Error, element);
    }
  }

  function bind(name: string, type: 'input' | 'checkbox'): FieldProps {
    const { onChange, error } = typed.getInputProps(name, { type });
    return { name, label: labels[name], error, onChange };
  }

  return {
    values: values as Shape,
    set: (name, value) => typed.setValues({ [name]: value }),
    field: (name) => ({
      ...bind(name, 'input'),
      value: String(values[name]),
      required: required.includes(name),
      withAsterisk: false,
      // After Enter the field has the focus already, so nothing else would read its error out.
      errorProps: { role: 'alert' },
    }),
    checkbox: (name) => ({ ...bind(name, 'checkbox'), checked: values[name] === true }),
    isComplete: required.every((name) => String(values[name]).trim() !== ''),
    isChanged: Object.keys(saved).some((name) => values[name] !== saved[name]),
    isPending: typed.submitting,
    isSent: outcome.isSent ?? false,
    problem: outcome.problem || null,
    submit: async ({ currentTarget, nativeEvent: { submitter } }) => {
      if (!question || (await confirm(question(values as Shape))))
        typed.onSubmit(() => send(currentTarget, submitter))();
    },
    reset: () => {
      typed.reset();
      setOutcome({});
    },
  };
}
