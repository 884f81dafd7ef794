import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { parseWholeNumber } from '../../core/parse.ts';
import { Problem } from '../../core/problem.ts';
import { describeError } from '../../play/text/errors.ts';
import { focusBoard } from '../../systems/input/focus.ts';

interface SwitchProps {
  readonly label: string;
  readonly note?: string;
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
}

export function Switch({ label, note, on, onChange }: SwitchProps): VNode {
  return (
    <label class="switch" onPointerUp={() => setTimeout(focusBoard)}>
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={on}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface SliderProps {
  readonly label: string;
  readonly percent: number;
  readonly onChange: (percent: number) => void;
}

export function Slider({ label, percent, onChange }: SliderProps): VNode {
  return (
    <label class="slider">
      {label}
      <input
        type="range"
        step={10}
        value={percent}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

interface ChoiceProps<Value> {
  readonly label: string;
  /** The label is for screen readers alone. */
  readonly unlabelled?: boolean;
  readonly options: readonly (readonly [value: Value, text: string])[];
  readonly value: Value | readonly Value[];
  readonly onChange: (value: Value) => void;
}

export function Choice<Value extends string | number>({
  label,
  unlabelled,
  options,
  value,
  onChange,
}: ChoiceProps<Value>): VNode {
  return (
    <div class="choice" role="group" aria-label={label}>
      {!unlabelled && <span aria-hidden>{label}</span>}
      <div>
        {options.map(([option, text]) => (
          <button
            key={option}
            type="button"
            aria-pressed={[value].flat().some((chosen) => chosen === option)}
            onClick={(event) => {
              if (event.detail > 0) focusBoard();
              onChange(option);
            }}
          >
            {text}
          </button>
        ))}
      </div>
    </div>
  );
}

interface TogglesProps<Value> extends Pick<ChoiceProps<Value>, 'label' | 'options'> {
  readonly values: readonly Value[];
  readonly onChange: (values: Value[]) => void;
}

/** A choice of any number of its options. */
export function Toggles<Value extends string>({
  label,
  options,
  values,
  onChange,
}: TogglesProps<Value>): VNode {
  const toggled = (option: Value): Value[] =>
    options.map(([value]) => value).filter((value) => values.includes(value) !== (value === option));
  return (
    <Choice label={label} options={options} value={values} onChange={(option) => onChange(toggled(option))} />
  );
}

interface NumberProps {
  readonly label: string;
  readonly name: string;
  readonly value: number | undefined;
  /** What an empty field stands for. Without this, it must be filled. */
  readonly blank?: string;
  readonly first?: boolean;
}

/** A text field, since a browser's own number field hides what it cannot read, and traps the arrow keys. */
export function NumberField({ label, name, value, blank, first }: NumberProps): VNode {
  return (
    <label class="field">
      {label}
      <input
        inputMode="numeric"
        name={name}
        defaultValue={value}
        required={!blank}
        autocomplete="off"
        placeholder={blank}
        onFocus={({ currentTarget }) => currentTarget.select()}
        data-first={first || undefined}
      />
    </label>
  );
}

/** For a form that checks its fields itself, since the browser's own complaints do not follow the game's language. */
export function Form({
  onSubmit,
  children,
}: {
  onSubmit: (field: (name: string) => string) => void | Promise<void>;
  children: ComponentChildren;
}): VNode {
  const fault = useSignal('');
  const submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const data = new FormData(form);
    fault.value = '';
    try {
      form.querySelectorAll<HTMLInputElement>('[inputmode=numeric]').forEach(checkNumber);
      await onSubmit((name) => String(data.get(name) ?? ''));
    } catch (error) {
      fault.value = describeError(error);
    }
  };
  return (
    <form noValidate onSubmit={(event) => void submit(event)}>
      {children}
      <p class="fault" role="alert">
        {fault}
      </p>
    </form>
  );
}

function checkNumber({ labels, value, required }: HTMLInputElement): void {
  const name = labels![0].textContent;
  if (value !== '') parseWholeNumber(name, value);
  else if (required) throw new Problem('blankNumber', { name });
}
