/** The one form frame. It is bundled into each app that uses it, and stays out of the code before the first slide. */
export { describeRefusal } from './describe-refusal';
export { Form, SubmitButton, type FormProps } from './form';
export { useForm, type FormState, type TextFieldProps } from './use-form';
